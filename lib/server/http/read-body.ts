import type { IncomingMessage } from "node:http";
import { UserError } from "#explainers/user-error.ts";

function tooLarge(maxBytes: number): UserError {
  const limit = maxBytes >= 1e6 ? `${Math.floor(maxBytes / 1e6)} MB` : `${Math.floor(maxBytes / 1e3)} kB`;
  return new UserError(`The request is larger than the limit of ${limit}.`, "too-large");
}

function cutOff(): UserError {
  return new UserError("The request was cut off before its end. Send it again.");
}

/** Stops reading as soon as the body is known to be too long, whether or not it declares its length. */
export async function readBody(
  request: Request,
  { maxBytes }: { maxBytes: number },
): Promise<Buffer<ArrayBuffer>> {
  const declared = Number(request.headers.get("content-length"));
  if (declared > maxBytes) throw tooLarge(maxBytes);
  const reader = request.body?.getReader();
  // Filled in place, since joining the pieces of a large file would hold it twice. Pages that are never filled cost nothing.
  let body = Buffer.alloc(declared || 0);
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw cutOff();
    });
    if (done) break;
    const end = size + value.length;
    if (end > maxBytes) throw tooLarge(maxBytes);
    if (end > body.length) body = Buffer.concat([body], Math.min(maxBytes, 2 * end));
    body.set(value, size);
    size = end;
  }
  return body.subarray(0, size);
}

/** As `readBody`, for Node's own request: wrapping it in a `Request` costs more than saving an answer does. */
export function readNodeBody(request: IncomingMessage, { maxBytes }: { maxBytes: number }): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers["content-length"]) > maxBytes) throw tooLarge(maxBytes);
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) return void chunks.push(chunk);
      request.pause();
      reject(tooLarge(maxBytes));
    });
    request.on("end", () => resolve(Buffer.concat(chunks))).on("error", () => reject(cutOff()));
  });
}
