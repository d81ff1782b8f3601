import type { Dialect } from "./dialect.ts";
import type { Prisma } from "./generated/sqlite/client.ts";
import { storedTime } from "./iso-time.ts";
import { storableText } from "./storable-text.ts";

/** Runs one statement in the database's own dialect, and gives its rows. */
export type RunStatement = (text: string, values: unknown[]) => Promise<unknown[]>;

type Value = string | number | boolean | Date | null | undefined;

type NewRow<Table extends Prisma.ModelName> = Exclude<
  Prisma.TypeMap["model"][Table]["operations"]["createMany"]["args"]["data"],
  unknown[]
>;

const texts = { sqlite: new WeakMap<object, string>(), postgresql: new WeakMap<object, string>() };

/**
 * Plain statements, for what every participant asks: Prisma costs several times what the database does.
 * Rows come as the driver gives them, so pass a count through `Number` and a truth value through `Boolean`.
 */
export class Sql {
  readonly #dialect: Dialect;
  readonly #run: RunStatement;

  constructor(dialect: Dialect, run: RunStatement) {
    this.#dialect = dialect;
    this.#run = run;
  }

  /** Every value is a parameter. A list stands after `IN`, with no brackets, and may be empty. */
  query<Row = never>(parts: TemplateStringsArray, ...values: (Value | Value[])[]): Promise<Row[]> {
    const known = texts[this.#dialect];
    const text = known.get(parts) ?? this.#write(parts, values);
    known.set(parts, text);
    const stored = values.map((value) => {
      if (!Array.isArray(value)) return this.#stored(value);
      const list = value.map((each) => this.#stored(each));
      return this.#dialect === "sqlite" ? JSON.stringify(list) : list;
    });
    return this.#run(text, stored) as Promise<Row[]>;
  }

  /** In one statement, as JSON. A column that only some rows have is null in the others, whatever its default. */
  async insert<Table extends Prisma.ModelName>(table: Table, rows: NewRow<Table>[]): Promise<void> {
    if (rows.length === 0) return;
    const columns = new Set<string>();
    const stored = (rows as Record<string, Value>[]).map((row) => {
      const copy = { ...row };
      for (const column in copy) {
        columns.add(column);
        copy[column] = this.#stored(copy[column]);
      }
      return copy;
    });
    const names = `"${[...columns].join('", "')}"`;
    const source =
      this.#dialect === "sqlite"
        ? `${[...columns].map((column) => `value ->> '${column}'`).join(", ")} FROM json_each(?)`
        : `${names} FROM json_populate_recordset(NULL::"${table}", $1::text::json)`;
    await this.#run(`INSERT INTO "${table}" (${names}) SELECT ${source}`, [JSON.stringify(stored)]);
  }

  #write(parts: TemplateStringsArray, values: unknown[]): string {
    return parts.reduce((text, part, number) => {
      const isList = Array.isArray(values[number - 1]);
      if (this.#dialect === "sqlite")
        return text + (isList ? "(SELECT value FROM json_each(?))" : "?") + part;
      return (isList ? `${text.replace(/IN $/, "= ANY")}($${number})` : `${text}$${number}`) + part;
    });
  }

  #stored(value: Value): Value {
    if (typeof value === "string") return storableText(value);
    if (value instanceof Date) return storedTime(value.toISOString());
    return typeof value === "boolean" && this.#dialect === "sqlite" ? Number(value) : (value ?? null);
  }
}
