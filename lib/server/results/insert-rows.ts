import { dialect, type Transaction } from "../db/client.ts";
import { storableText } from "../db/storable-text.ts";

type Table = "participant" | "answer" | "code" | "eventLog";

type RowOf<Name extends Table> = Extract<
  NonNullable<Parameters<Transaction[Name]["createMany"]>[0]>["data"],
  unknown[]
>[number];

/**
 * Stores what `createMany` would, at a tenth of its cost, which is for each value: the rows go as one JSON text.
 * A column that only some rows have is null in the others, whatever its default.
 */
export async function insertRows<Name extends Table>(
  tx: Transaction,
  name: Name,
  rows: RowOf<Name>[],
): Promise<void> {
  if (rows.length === 0) return;
  const columns = new Set<string>();
  const times = new Map<Date, string>();
  const stored = rows.map((row) => {
    const copy: Record<string, unknown> = { ...row };
    for (const column in copy) {
      const value = copy[column];
      columns.add(column);
      if (typeof value === "string") copy[column] = storableText(value);
      else if (value instanceof Date) {
        // As Prisma writes it: SQLite compares times as text.
        if (!times.has(value)) times.set(value, value.toISOString().replace("Z", "+00:00"));
        copy[column] = times.get(value);
      }
    }
    return copy;
  });
  const table = `"${name[0].toUpperCase()}${name.slice(1)}"`;
  const list = [...columns].map((column) => `"${column}"`).join(", ");
  const source =
    dialect() === "sqlite"
      ? `${[...columns].map((column) => `value ->> '${column}'`).join(", ")} FROM json_each(?)`
      : `${list} FROM json_populate_recordset(NULL::${table}, $1::text::json)`;
  await tx.$executeRawUnsafe(`INSERT INTO ${table} (${list}) SELECT ${source}`, JSON.stringify(stored));
}
