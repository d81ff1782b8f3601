import { connect } from "node:http2";
import { createSecureContext } from "node:tls";
import type { Connections, Received } from "./exchange.ts";

/** As large as Chromium's. */
const WINDOW_BYTES = 6 * 2 ** 20;
/** Shared, since making one costs more than a handshake. */
const secureContext = createSecureContext();

/** To the benchmark's own nginx, on loopback, whose certificate nobody has signed. */
export function overHttp2(origin: string): Connections {
  const session = connect(origin, {
    secureContext,
    rejectUnauthorized: false,
    settings: { initialWindowSize: WINDOW_BYTES },
  });
  // Its streams fail too, and that is reported.
  session.on("error", () => {}).once("connect", () => session.setLocalWindowSize(WINDOW_BYTES));
  return {
    send: ({ path, method, headers, body }, keeps) =>
      new Promise((resolve, reject) => {
        const received: Received = { status: 0, isGzipped: false, chunks: [] };
        const stream = session.request(
          { ":path": path, ":method": method, ...headers },
          { endStream: !body },
        );
        stream
          .on("response", (given) => {
            received.status = Number(given[":status"]);
            received.isGzipped = given["content-encoding"] === "gzip";
            received.retryAfter = given["retry-after"];
          })
          .on("data", (chunk: Buffer) => keeps && received.chunks.push(chunk))
          .on("end", () => resolve(received))
          .on("error", reject);
        if (body) stream.end(body);
      }),
    close: () => session.destroy(),
  };
}
