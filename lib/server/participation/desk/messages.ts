// All that passes between the server's main thread and its desk.
import type { Action } from "#lib/core/flow/protocol.ts";

export type Call = { action: Action; token: string; body: string; requestId: string; takesGzip: boolean };

/** Bytes are gzipped JSON. */
export type Reply = { status: number; body: string | Uint8Array };

export type Numbered<Content> = [number: number, content: Content];

/** Sends all that one turn of the event loop gives as one message, since each wakes the other thread. */
export function sendTogether<Item>(send: (items: Item[]) => void): (item: Item) => void {
  const items: Item[] = [];
  return (item) => {
    if (items.push(item) === 1) setImmediate(() => send(items.splice(0)));
  };
}
