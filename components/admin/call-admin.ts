import { noteCall, UNREACHED } from "./connection.ts";

/** Its message is fit to show. `status` is 0 if the server was not reached. */
export class CallError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** Calls one of the admin routes. A file is sent as it is, and any other body as JSON. */
export async function callAdmin<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await fetch(path, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  noteCall(reply !== undefined);
  if (!response || reply === undefined) throw new CallError(UNREACHED, 0);
  if (response.status === 401)
    throw new CallError("You are signed out. Sign in from another tab, then try again.", 401);
  if (!response.ok) throw new CallError(reply.error.message, response.status);
  return reply;
}
