import { type Allowance, LongList, type Piece } from "./long-list.ts";

/** In bytes of text. */
export type Splitting = {
  /** A longer list becomes a `LongList`. */
  longest: number;
  /** Its pieces end with the entry that passes this. */
  piece: number;
  /** See `Allowance`. */
  kept: number;
};

const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const QUOTE = 34;
const BACKSLASH = 92;
const COMMA = 44;
const COLON = 58;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;

/** `JSON.parse` would build all of a deeply nested file, at tens of bytes of memory for each bracket. Gives the line that passes `most`. */
export function findDeepNesting(bytes: Buffer, most: number): number | undefined {
  let depth = 0;
  let line = 1;
  let isInString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === LINE_FEED) line++;
    else if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += Number(byte === BACKSLASH);
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && ++depth > most) return line;
  }
  return undefined;
}

/**
 * `JSON.parse`, but long lists stay text. This only finds where values end: every byte but the marks
 * between them passes through `JSON.parse`. Throws a `SyntaxError`.
 */
export function splitJson(bytes: Buffer, splitting: Splitting): unknown {
  if (bytes.length <= splitting.longest) return JSON.parse(bytes.toString());
  const splitter = new Splitter(bytes, splitting);
  const value = splitter.value();
  if (splitter.next() !== undefined) throw new SyntaxError("There is more after the value.");
  return value;
}

class Splitter {
  readonly #bytes: Buffer;
  readonly #splitting: Splitting;
  readonly #allowance: Allowance;
  #at = 0;

  constructor(bytes: Buffer, splitting: Splitting) {
    this.#bytes = bytes;
    this.#splitting = splitting;
    this.#allowance = { bytes: splitting.kept };
  }

  /** The next byte that is not white space. */
  next(): number | undefined {
    for (; ; this.#at++) {
      const byte = this.#bytes[this.#at];
      if (byte !== SPACE && byte !== LINE_FEED && byte !== RETURN && byte !== TAB) return byte;
    }
  }

  value(): unknown {
    const start = this.#at;
    return this.#skipShort() ? JSON.parse(this.#bytes.toString("utf8", start, this.#at)) : this.#long();
  }

  #take(mark: number): boolean {
    if (this.next() !== mark) return false;
    this.#at++;
    return true;
  }

  #expect(mark: number): void {
    if (!this.#take(mark)) throw new SyntaxError(`Expected ${String.fromCharCode(mark)}.`);
  }

  /** Moves to the mark that ends the value, unless it is a long list or object. */
  #skipShort(): boolean {
    const bytes = this.#bytes;
    this.next();
    const last = this.#at + this.#splitting.longest;
    let depth = 0;
    let at = this.#at;
    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      if (depth > 0 && at >= last) return false;
      if (byte === QUOTE)
        for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) at += Number(bytes[at] === BACKSLASH);
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++;
      else if (
        byte === CLOSE_LIST || byte === CLOSE_OBJECT
          ? depth-- === 0
          : depth === 0 && (byte === COMMA || byte === COLON)
      )
        break;
    }
    this.#at = at;
    return true;
  }

  #long(): unknown {
    return this.#take(OPEN_OBJECT) ? this.#object() : this.#list();
  }

  #object(): object {
    if (this.#take(CLOSE_OBJECT)) return {};
    const members: [string, unknown][] = [];
    do {
      const key = this.value();
      if (typeof key !== "string") throw new SyntaxError("Expected a name.");
      this.#expect(COLON);
      members.push([key, this.value()]);
    } while (this.#take(COMMA));
    this.#expect(CLOSE_OBJECT);
    return Object.fromEntries(members);
  }

  #list(): LongList {
    this.#expect(OPEN_LIST);
    const pieces: Piece[] = [];
    let length = 0;
    if (this.#take(CLOSE_LIST)) return new LongList(length, pieces, this.#allowance);
    let [first, start, end] = [0, this.#at, this.#at];
    const endPiece = (): void => {
      if (length === first) return;
      const piece = new TextPiece(this.#bytes, first, start, end);
      if (piece.parse().length !== length - first) throw new SyntaxError("Expected a value.");
      pieces.push(piece);
      first = length;
    };
    do {
      const from = this.#at;
      if (length === first) start = from;
      if (this.#skipShort()) {
        end = this.#at;
        length++;
        if (end - start >= this.#splitting.piece) endPiece();
      } else {
        endPiece();
        const entry = this.#long();
        pieces.push({ first, bytes: this.#at - from, parse: () => [entry] });
        first = ++length;
      }
    } while (this.#take(COMMA));
    endPiece();
    this.#expect(CLOSE_LIST);
    return new LongList(length, pieces, this.#allowance);
  }
}

class TextPiece implements Piece {
  readonly first: number;
  readonly bytes: number;
  readonly #file: Buffer;
  readonly #start: number;

  constructor(file: Buffer, first: number, start: number, end: number) {
    this.first = first;
    this.bytes = end - start;
    this.#file = file;
    this.#start = start;
  }

  parse(): unknown[] {
    return JSON.parse(`[${this.#file.toString("utf8", this.#start, this.#start + this.bytes)}]`);
  }
}
