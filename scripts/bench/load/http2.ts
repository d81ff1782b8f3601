// As much of RFC 9113 and 7541 as a journey needs. Node's own client would cost as much as the server does.
import { connect, createSecureContext } from "node:tls";
import type { Ask, Connections, Received } from "./exchange.ts";

const [DATA, HEADERS, RST_STREAM, SETTINGS, GOAWAY, WINDOW_UPDATE] = [0, 1, 3, 4, 7, 8];
const [END_STREAM, ACK, END_HEADERS] = [1, 1, 4];
const FRAME_HEAD = 9;
/** More than a journey receives, so that no window is ever renewed. */
const WINDOW = Buffer.from([0x10, 0, 0, 0]);
const INITIAL_WINDOW_SIZE = Buffer.from([0, 4]);
/** `:status: 200` in the static table. nginx writes any other status in plain digits, after two bytes. */
const STATUS_200 = 0x88;

/** Shared, since making one costs more than a handshake. */
const secureContext = createSecureContext();

function frame(type: number, flags: number, stream: number, payload: Buffer = Buffer.alloc(0)): Buffer[] {
  const head = Buffer.from([0, 0, 0, type, flags, 0, 0, 0, 0]);
  head.writeUIntBE(payload.length, 0, 3);
  head.writeUInt32BE(stream, 5);
  return [head, payload];
}

function literal(text: string): string {
  if (text.length < 127) return String.fromCharCode(text.length) + text;
  const rest = text.length - 127;
  return String.fromCharCode(127, 128 | (rest & 127), rest >> 7) + text;
}

function framesOf({ method, path, headers, body }: Ask, host: string, stream: number): Buffer[] {
  const fields = { ":method": method, ":scheme": "https", ":authority": host, ":path": path, ...headers };
  if (body) Object.assign(fields, { "content-length": String(Buffer.byteLength(body)) });
  const block = Object.entries(fields).map(([name, value]) => `\0${literal(name)}${literal(value)}`);
  return [
    ...frame(HEADERS, END_HEADERS | (body ? 0 : END_STREAM), stream, Buffer.from(block.join(""), "latin1")),
    ...(body ? frame(DATA, END_STREAM, stream, Buffer.from(body)) : []),
  ];
}

type Open = Received & { keeps: boolean; resolve(received: Received): void; reject(error: Error): void };

/** To the benchmark's own nginx, on loopback, whose certificate nobody has signed. */
export function overHttp2(origin: string): Connections {
  const { host, hostname, port } = new URL(origin);
  const socket = connect({
    host: hostname,
    port: Number(port),
    ALPNProtocols: ["h2"],
    secureContext,
    rejectUnauthorized: false,
  });
  const open = new Map<number, Open>();
  let [lastStream, unread] = [-1, Buffer.alloc(0)];
  let failure: Error | undefined;

  function take(type: number, flags: number, stream: number, payload: Buffer): void {
    if (type === SETTINGS && !(flags & ACK)) socket.write(Buffer.concat(frame(SETTINGS, ACK, 0)));
    if (type === GOAWAY) socket.destroy(new Error("nginx ended the connection"));
    const reply = open.get(stream);
    if (!reply || type === WINDOW_UPDATE) return;
    if (type === RST_STREAM) reply.reject(new Error("nginx reset a stream"));
    if (type === HEADERS)
      reply.status = payload[0] === STATUS_200 ? 200 : Number(payload.toString("latin1", 2, 5));
    if (type === DATA && reply.keeps) reply.chunks.push(payload);
    if (!(flags & END_STREAM)) return;
    open.delete(stream);
    reply.resolve(reply);
  }

  socket
    .setNoDelay()
    .on("data", (chunk: Buffer<ArrayBuffer>) => {
      unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
      while (unread.length >= FRAME_HEAD) {
        const end = FRAME_HEAD + unread.readUIntBE(0, 3);
        if (unread.length < end) return;
        take(unread[3], unread[4], unread.readUInt32BE(5), unread.subarray(FRAME_HEAD, end));
        unread = unread.subarray(end);
      }
    })
    .on("error", (error) => {
      failure = error;
    })
    .on("close", () => {
      failure ??= new Error("The connection was closed");
      for (const { reject } of open.values()) reject(failure);
    })
    .write(
      Buffer.concat([
        Buffer.from("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"),
        ...frame(SETTINGS, 0, 0, Buffer.concat([INITIAL_WINDOW_SIZE, WINDOW])),
        ...frame(WINDOW_UPDATE, 0, 0, WINDOW),
      ]),
    );
  return {
    send: (ask, keeps) =>
      new Promise((resolve, reject) => {
        if (failure) throw failure;
        lastStream += 2;
        open.set(lastStream, { status: 0, chunks: [], keeps, resolve, reject });
        socket.write(Buffer.concat(framesOf(ask, host, lastStream)));
      }),
    close: () => void socket.destroy(),
  };
}
