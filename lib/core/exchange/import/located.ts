import type { UserError } from "#explainers/user-error.ts";
import type { ResponseRow } from "../../analysis/response-row.ts";
import { cellError, listRows, type Table } from "../../tables/table.ts";
import { groupSome } from "./long-lists.ts";

/**
 * A table's responses, and the cell that each answer came from. The cells are kept apart, as numbers:
 * an object for each would take nearly as much room as the response.
 */
export class Located {
  readonly table: Table;
  readonly responses: ResponseRow[] = [];
  /** A row and a column for each response. */
  #cells = new Int32Array(1024);
  #byMeasure?: Map<string, Int32Array>;

  constructor(table: Table) {
    this.table = table;
  }

  add(response: ResponseRow, row: number, column: number): void {
    const at = 2 * this.responses.length;
    if (at === this.#cells.length) {
      const full = this.#cells;
      this.#cells = new Int32Array(2 * at);
      this.#cells.set(full);
    }
    this.responses.push(response);
    this.#cells[at] = row;
    this.#cells[at + 1] = column;
  }

  rowAt(index: number): number {
    return this.#cells[2 * index];
  }

  columnAt(index: number): number {
    return this.#cells[2 * index + 1];
  }

  /** The indices of the responses that have a key. */
  indicesBy<Key>(keyOf: (response: ResponseRow, index: number) => Key | undefined): Map<Key, number[]> {
    return groupSome(this.responses.keys(), (index) => keyOf(this.responses[index], index));
  }

  /** `some` are of one measure, in the file's order, and no measure is renamed any more. */
  rowsOf(some: readonly ResponseRow[]): number[] {
    if (some.length === 0) return [];
    this.#byMeasure ??= new Map(
      [...this.indicesBy(({ measure }) => measure)].map(([measure, indices]) => [
        measure,
        Int32Array.from(indices),
      ]),
    );
    const indices = this.#byMeasure.get(some[0].measure) ?? [];
    let at = 0;
    return some.map((response) => {
      while (at < indices.length && this.responses[indices[at]] !== response) at++;
      if (at === indices.length) throw new Error("The responses are not one measure's, in order.");
      return this.rowAt(indices[at]);
    });
  }

  listRows(some: readonly ResponseRow[]): string {
    return listRows(this.rowsOf(some));
  }

  errorAt(response: ResponseRow, problem: string): UserError {
    const index = this.responses.indexOf(response);
    return cellError(this.table, this.rowAt(index), this.columnAt(index), problem);
  }
}
