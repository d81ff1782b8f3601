import { randomBytes } from "node:crypto";
import { gunzipSync } from "node:zlib";
import type { Ask, Connections, Received } from "./exchange.ts";
import { overHttp1 } from "./http1.ts";
import { overHttp2 } from "./http2.ts";

const GZIP_START = 0x1f;

type Wanted = Pick<Ask, "path"> & Partial<Ask>;

/** How long each kind of request took, in milliseconds. */
export type Timings = Map<string, number[]>;

export function note(timings: Timings, kind: string, ms: number): void {
  const times = timings.get(kind);
  if (times) times.push(ms);
  else timings.set(kind, [ms]);
}

/** As Latin-1, which is far quicker, and spoils only words that no benchmark reads. */
export function textOf({ chunks }: Received): string {
  const bytes = Buffer.concat(chunks);
  return (bytes[0] === GZIP_START ? gunzipSync(bytes) : bytes).toString("latin1");
}

/** The server answered, but not with success. */
export class Refused extends Error {}

/** One browser: its own connections, and a token of its own making. */
export class Visitor {
  readonly token = randomBytes(16).toString("hex");
  readonly timings: Timings;
  readonly #connections: Connections;

  constructor(origin: string, timings: Timings, connections = 3) {
    // As browsers do.
    this.#connections = origin.startsWith("https:") ? overHttp2(origin) : overHttp1(origin, connections);
    this.timings = timings;
  }

  /** Neither timed nor checked. */
  send({ headers, ...ask }: Wanted, keeps = true): Promise<Received> {
    return this.#connections.send(
      { method: "GET", ...ask, headers: { "accept-encoding": "gzip", ...headers } },
      keeps,
    );
  }

  /** Receives the whole reply and drops it: unpacking would spend the cores that the server needs. */
  async download(kind: string, ask: Wanted): Promise<void> {
    await this.#timed(kind, ask, false);
  }

  async call<Reply>(action: string, body: object = {}): Promise<Reply> {
    const headers = { "content-type": "application/json", authorization: `Bearer ${this.token}` };
    const ask: Ask = {
      method: "POST",
      path: `/api/participation/${action}`,
      headers,
      body: JSON.stringify(body),
    };
    return JSON.parse(textOf(await this.#timed(action, ask, true)));
  }

  leave(): void {
    this.#connections.close();
  }

  async #timed(kind: string, ask: Wanted, keeps: boolean): Promise<Received> {
    const began = performance.now();
    const received = await this.send(ask, keeps);
    if (received.status !== 200) throw new Refused(`${kind} got status ${received.status}`);
    note(this.timings, kind, performance.now() - began);
    return received;
  }
}
