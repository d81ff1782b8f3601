import { UserError } from "#explainers/user-error.ts";
import { CONDITION, type Levels } from "../../common/factors.ts";
import { detached } from "../../tables/keep-cells.ts";
import { fold, headerName, type Table, type TableRow } from "../../tables/table.ts";
import { FACTOR_PREFIX, unguardCell } from "../long-format.ts";
import { findColumn, isMissing } from "./read-fields.ts";

const MOST_FACTORS = 40;

/** A factor, and the column that holds its levels. */
export type FactorColumn = { id: string; column: number };

/** The factor that a title such as `factor_Phase` names. */
export function factorIn(title: string): string | undefined {
  const name = headerName(title);
  const id = name.slice(FACTOR_PREFIX.length);
  return name.startsWith(FACTOR_PREFIX) && id !== "" && id !== CONDITION ? id : undefined;
}

/** The table's `factor_NAME` columns. */
export function findFactors(table: Table): FactorColumn[] {
  const ids = table.header.flatMap((title) => factorIn(title) ?? []);
  checkFactorCount(table, ids.length);
  return ids.map((id) => ({ id, column: findColumn(table, FACTOR_PREFIX + id) }));
}

export function checkFactorCount(table: Table, count: number): void {
  if (count > MOST_FACTORS)
    throw new UserError(
      `The limit is ${MOST_FACTORS} columns of factors, and ${table.name} has more.`,
      "too-large",
    );
}

/** Makes a reader of a row's levels. A level takes its first spelling, and rows that are alike share one object. */
export function factorReader(
  table: Table,
  columns: FactorColumn[] = findFactors(table),
  missingCodes: readonly string[] = [],
): (row: TableRow) => Levels | undefined {
  const factors = columns.map((factor) => ({ ...factor, spellings: new Map<string, string>() }));
  const known = new Map<string, Levels>();
  return ({ cells }) => {
    if (factors.length === 0) return undefined;
    const key = factors.map(({ column }) => cells[column]).join("\0");
    const seen = known.get(key);
    if (seen) return seen;
    const levels = Object.fromEntries(
      factors.flatMap(({ id, column, spellings }) => {
        const text = detached(unguardCell(cells[column]).trim());
        if (text === "" || missingCodes.includes(text) || (!table.verbatim && isMissing(text))) return [];
        const level = spellings.get(fold(text)) ?? text;
        spellings.set(fold(text), level);
        return [[id, level]];
      }),
    );
    known.set(detached(key), levels);
    return levels;
  };
}
