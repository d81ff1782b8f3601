import { connect, type Socket } from "node:net";
import type { Ask, Connections, Received } from "./exchange.ts";

type Exchange = { ask: Ask; keeps: boolean; resolve(received: Received): void; reject(error: Error): void };

/** Every connection reads into it, and copies only what it keeps. */
const buffer = Buffer.allocUnsafe(1 << 17);

/** One connection, for replies that state their length, as all to participants do. */
class Line {
  isBusy = false;
  isClosed = false;
  readonly #socket: Socket;
  readonly #host: string;
  #exchange?: Exchange;
  #received?: Received;
  #head = "";
  #bytesLeft = 0;

  constructor({ host, hostname, port }: URL, onFree: () => void) {
    this.#host = host;
    const callback = (size: number): boolean => {
      if (this.#take(size)) onFree();
      return true;
    };
    let cause: Error | undefined;
    this.#socket = connect({
      host: hostname,
      port: Number(port),
      noDelay: true,
      onread: { buffer, callback },
    })
      .on("error", (error) => {
        cause = error;
      })
      .on("close", () => {
        this.isClosed = true;
        this.#exchange?.reject(
          cause ?? Object.assign(new Error("The connection was closed"), { code: "ECONNRESET" }),
        );
        onFree();
      });
  }

  send(exchange: Exchange): void {
    const { method, path, headers, body = "" } = exchange.ask;
    [this.#exchange, this.isBusy] = [exchange, true];
    let head = `${method} ${path} HTTP/1.1\r\nhost: ${this.#host}\r\n`;
    for (const name in headers) head += `${name}: ${headers[name]}\r\n`;
    if (body) head += `content-length: ${Buffer.byteLength(body)}\r\n`;
    this.#socket.write(`${head}\r\n${body}`);
  }

  close(): void {
    this.#socket.destroy();
  }

  /** Says whether the reply is now whole. */
  #take(size: number): boolean {
    const exchange = this.#exchange;
    if (!exchange) return false;
    const start = this.#received ? 0 : this.#takeHead(size, exchange.ask);
    if (!this.#received) return false;
    if (exchange.keeps) this.#received.chunks.push(Buffer.from(buffer.subarray(start, size)));
    this.#bytesLeft -= size - start;
    if (this.#bytesLeft > 0) return false;
    exchange.resolve(this.#received);
    [this.#exchange, this.#received, this.#head, this.isBusy] = [undefined, undefined, "", false];
    return true;
  }

  /** Gives where the body begins. */
  #takeHead(size: number, { method }: Ask): number {
    const before = this.#head.length;
    const head = this.#head + buffer.toString("latin1", 0, Math.min(size, 2048));
    const end = head.indexOf("\r\n\r\n");
    this.#head = head;
    if (end < 0) return size;
    const header = (pattern: RegExp): string | undefined => pattern.exec(head.slice(0, end))?.[1];
    const length = method === "HEAD" ? "0" : header(/\ncontent-length: (\d+)/i);
    if (length === undefined)
      this.#socket.destroy(new Error(`A reply of no stated length: ${head.slice(0, 12)}`));
    this.#bytesLeft = Number(length ?? Infinity);
    this.#received = {
      status: Number(head.slice(9, 12)),
      retryAfter: header(/\nretry-after: (\d+)/i),
      chunks: [],
    };
    return end + 4 - before;
  }
}

/** A library's client costs as much for each request as the server does, on the same two cores. */
export function overHttp1(origin: string, most: number): Connections {
  const url = new URL(origin);
  const queue: Exchange[] = [];
  let lines: Line[] = [];
  function sendNext(): void {
    if (queue.length === 0) return;
    lines = lines.filter(({ isClosed }) => !isClosed);
    if (lines.length < most && lines.every(({ isBusy }) => isBusy)) lines.push(new Line(url, sendNext));
    lines.find(({ isBusy }) => !isBusy)?.send(queue.shift() as Exchange);
  }
  return {
    send: (ask, keeps) =>
      new Promise((resolve, reject) => {
        queue.push({ ask, keeps, resolve, reject });
        sendNext();
      }),
    close() {
      queue.length = 0;
      for (const line of lines) line.close();
    },
  };
}
