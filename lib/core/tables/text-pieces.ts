import { isUtf8 } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import type { ByteSource } from "#explainers/core/byte-source.ts";

/** Small enough that a piece's text is collected while it is young. */
const PIECE_BYTES = 32_768;

/** A source may give fewer bytes than were asked for. */
export function* bytePieces(source: ByteSource): Generator<Uint8Array> {
  for (let at = 0; at < source.size; ) {
    const piece = source.read(at, PIECE_BYTES);
    if (piece.length === 0) return;
    at += piece.length;
    yield piece;
  }
}

export function isAllUtf8(source: ByteSource): boolean {
  let open: Uint8Array = new Uint8Array();
  for (const piece of bytePieces(source)) {
    const bytes = open.length > 0 ? Buffer.concat([open, piece]) : piece;
    // The last character may go on in the next piece.
    let last = bytes.length - 1;
    while (last > 0 && last > bytes.length - 4 && bytes[last] >> 6 === 0b10) last--;
    const cut = bytes[last] < 0x80 ? bytes.length : last;
    if (!isUtf8(bytes.subarray(0, cut))) return false;
    open = bytes.subarray(cut);
  }
  return isUtf8(open);
}

/** Without the byte order mark. */
export function* textPieces(source: ByteSource, encoding: "utf8" | "utf16le"): Generator<string> {
  const decoder = new StringDecoder(encoding);
  let hasBegun = false;
  for (const piece of bytePieces(source)) {
    const text = decoder.write(piece);
    yield hasBegun ? text : text.replace(/^\ufeff/, "");
    hasBegun ||= text !== "";
  }
  yield decoder.end();
}
