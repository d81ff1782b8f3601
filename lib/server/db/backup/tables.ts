import type { DatabaseState, Migration } from "../migrations.ts";

export type ColumnType = "text" | "number" | "boolean" | "time" | "bytes";

export type Column = { name: string; type: ColumnType };

/** `key` is the primary key's columns; `parents` the tables that its foreign keys point to. */
export type Table = { name: string; columns: Column[]; key: string[]; parents: string[] };

/** As in a backup: a time is in ISO 8601, and bytes are in base64. */
export type Row = (string | number | boolean | null)[];

/**
 * A database in one transaction, as it describes itself. Prisma's client knows only today's models,
 * and a backup may be older; this way a new table cannot be forgotten, either.
 */
export interface Tables {
  inspect(): Promise<DatabaseState>;
  describe(name: string): Promise<Table>;
  /** In batches, in the order of the key. */
  read(table: Table): AsyncIterable<Row[]>;
  insert(table: Table, rows: Row[]): Promise<void>;

  migrate(migrations: Migration[]): Promise<void>;
}

/** "read" sees one moment and holds nobody up; "write" is alone, and commits only if its work succeeds. */
export type Access = "read" | "write";

export function quoted(...names: string[]): string {
  return names.map((name) => `"${name.replaceAll('"', '""')}"`).join(", ");
}

export function selectAll({ name, columns, key }: Table): string {
  return `SELECT ${quoted(...columns.map((column) => column.name))} FROM ${quoted(name)} ORDER BY ${quoted(...key)}`;
}

export function insertInto({ name, columns }: Table): string {
  return `INSERT INTO ${quoted(name)} (${quoted(...columns.map((column) => column.name))})`;
}

/** Pictures come in chunks of half a megabyte. */
export function rowsAtOnce({ columns }: Table): number {
  return columns.some(({ type }) => type === "bytes") ? 8 : 500;
}

export function columnOf(
  types: Record<string, ColumnType>,
  { name, type }: { name: string; type: string },
): Column {
  if (!types[type]) throw new Error(`Backups cannot hold the column ${name}, of type ${type}.`);
  return { name, type: types[type] };
}

export type Conversions = Partial<Record<ColumnType, (value: never) => unknown>>;

export function converted({ columns }: Table, row: unknown[], conversions: Conversions): unknown[] {
  return row.map((value, index) => {
    const convert = conversions[columns[index].type];
    return value === null || !convert ? value : convert(value as never);
  });
}
