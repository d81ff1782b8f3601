import { runHolding } from "../../math/run-holding.ts";

/** What an array and a list that stays text have in common. `index` is in range. */
export type List<T> = { readonly length: number; at(index: number): T };

/** Neighbouring entries, from the one at `first`. `bytes` is the length of their text. */
export type Piece = { first: number; bytes: number; parse(): unknown[] };

/** The checks go through a list up to four times, and that is no reason to keep it. */
const USES_BEFORE_KEEPING = 4;

/** How much of one file's text may be kept as values too, which take about ten times the room. */
export type Allowance = { bytes: number };

/** A JSON list that stays text, and is parsed a piece at a time. */
export class LongList {
  readonly length: number;
  readonly #pieces: readonly Piece[];
  readonly #allowance: Allowance;

  constructor(length: number, pieces: readonly Piece[], allowance: Allowance) {
    this.length = length;
    this.#pieces = pieces;
    this.#allowance = allowance;
  }

  map<T>(read: (entry: unknown, index: number) => T): T[] {
    const all = new Array<T>(this.length);
    for (const piece of this.#pieces)
      for (const [offset, entry] of piece.parse().entries())
        all[piece.first + offset] = read(entry, piece.first + offset);
    return all;
  }

  /** Reads every entry now, for its faults, and again whenever it is wanted. Pieces in frequent use are kept while there is room. */
  mapLazily<T>(read: (entry: unknown, index: number) => T): List<T> {
    const pieces = this.#pieces;
    const readPiece = (piece: Piece): T[] =>
      piece.parse().map((entry, offset) => read(entry, piece.first + offset));
    for (const piece of pieces) readPiece(piece);

    const uses = new Uint32Array(pieces.length);
    const kept = new Map<number, T[]>();
    let first = 0;
    let entries: T[] = [];
    const turnTo = (at: number): void => {
      const piece = pieces[at];
      entries = kept.get(at) ?? readPiece(piece);
      first = piece.first;
      if (++uses[at] <= USES_BEFORE_KEEPING || piece.bytes > this.#allowance.bytes || kept.has(at)) return;
      this.#allowance.bytes -= piece.bytes;
      kept.set(at, entries);
    };
    return {
      length: this.length,
      at(index) {
        if (index < first || index >= first + entries.length) turnTo(runHolding(pieces, index));
        return entries[index - first];
      },
    };
  }
}

export function* entriesOf<T>(list: List<T>): Generator<T> {
  for (let index = 0; index < list.length; index++) yield list.at(index);
}

export function isList(value: unknown): value is unknown[] | LongList {
  return Array.isArray(value) || value instanceof LongList;
}
