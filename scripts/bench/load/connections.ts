import { connect } from "node:http2";
import { createSecureContext } from "node:tls";
import { Pool } from "undici";

export type Ask = {
  path: string;
  method: "GET" | "HEAD" | "POST";
  headers: Record<string, string>;
  body?: string;
};

export type Received = { status: number; headers: Record<string, unknown>; chunks: Buffer[] };

/** One browser's way to the site. With `keeps` false, a body is received and dropped. */
export type Connections = { send(ask: Ask, keeps: boolean): Promise<Received>; close(): Promise<void> };

const PATIENCE_MS = 60_000;
/** As large as Chromium's. */
const WINDOW_BYTES = 6 * 2 ** 20;
/** Shared, since making one costs more than a handshake. */
const ANY_CERTIFICATE = createSecureContext();

/** As browsers do: several connections over plain HTTP, and one of HTTP/2 over TLS. */
export function openConnections(origin: string, most: number): Connections {
  return origin.startsWith("https:") ? overHttp2(origin) : overHttp1(origin, most);
}

/** With no streams, which would spend the cores that the server needs. */
function overHttp1(origin: string, connections: number): Connections {
  const pool = new Pool(origin, {
    connections,
    headersTimeout: PATIENCE_MS,
    bodyTimeout: PATIENCE_MS,
    connectTimeout: PATIENCE_MS,
    keepAliveTimeout: PATIENCE_MS,
  });
  return {
    send: (ask, keeps) =>
      new Promise((resolve, reject) => {
        const received: Received = { status: 0, headers: {}, chunks: [] };
        // Unless told otherwise, undici closes a connection after a HEAD.
        pool.dispatch(
          { ...ask, reset: false },
          {
            onRequestStart() {},
            onResponseStart: (_, status, headers) => void Object.assign(received, { status, headers }),
            onResponseData: (_, chunk) => void (keeps && received.chunks.push(chunk)),
            onResponseEnd: () => resolve(received),
            onResponseError: (_, error) => reject(error),
          },
        );
      }),
    close: () => pool.destroy(),
  };
}

function overHttp2(origin: string): Connections {
  // The benchmark's own nginx, on loopback, with a certificate that it has just signed itself.
  const session = connect(origin, {
    secureContext: ANY_CERTIFICATE,
    rejectUnauthorized: false,
    settings: { initialWindowSize: WINDOW_BYTES },
  });
  // Its streams fail too, and that is reported.
  session.on("error", () => {}).once("connect", () => session.setLocalWindowSize(WINDOW_BYTES));
  return {
    send: ({ path, method, headers, body }, keeps) =>
      new Promise((resolve, reject) => {
        const received: Received = { status: 0, headers: {}, chunks: [] };
        const stream = session.request(
          { ":path": path, ":method": method, ...headers },
          { endStream: !body },
        );
        stream
          .on("response", (given) => Object.assign(received, { status: given[":status"], headers: given }))
          .on("data", (chunk: Buffer) => keeps && received.chunks.push(chunk))
          .on("end", () => resolve(received))
          .on("error", reject);
        if (body) stream.end(body);
      }),
    close: async () => session.destroy(),
  };
}
