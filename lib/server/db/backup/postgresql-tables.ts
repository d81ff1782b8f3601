import pg from "pg";
import { isoTime } from "../iso-time.ts";
import { applyToPostgresql, BEGIN_ALONE, inspectPostgresql } from "../migrate-postgresql.ts";
import { withPostgresql } from "../open-postgresql.ts";
import {
  type Access,
  type ColumnType,
  type Conversions,
  columnOf,
  converted,
  insertInto,
  quoted,
  type Row,
  rowsAtOnce,
  selectAll,
  type Tables,
} from "./tables.ts";

const TYPES: Record<string, ColumnType> = {
  text: "text",
  enum: "text",
  int4: "number",
  float8: "number",
  bool: "boolean",
  timestamp: "time",
  bytea: "bytes",
};

const FROM_STORED: Conversions = { time: isoTime, bytes: (bytes: Buffer) => bytes.toString("base64") };
const TO_STORED: Conversions = { bytes: (text: string) => Buffer.from(text, "base64") };

const COLUMNS = `SELECT attname AS name, CASE typtype WHEN 'e' THEN 'enum' ELSE typname END AS type
  FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
  WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attname`;

const KEY = `SELECT attname AS name FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
  WHERE conrelid = $1::regclass AND contype = 'p' ORDER BY array_position(conkey, attnum)`;

const PARENTS = `SELECT relname AS name FROM pg_constraint JOIN pg_class c ON c.oid = confrelid
  WHERE conrelid = $1::regclass`;

const COUNTERS = `SELECT table_name, column_name FROM information_schema.columns
  WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'`;

export function withPostgresqlTables<T>(
  url: string,
  access: Access,
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  return withPostgresql(url, async ({ client, label }) => {
    // The driver would take a time with no zone to be local.
    client.setTypeParser(pg.types.builtins.TIMESTAMP, String);
    await client.query(access === "read" ? "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY" : BEGIN_ALONE);
    await client.query("SET LOCAL DateStyle = 'ISO'");
    const result = await work(tablesOf(client, label));
    await client.query("COMMIT");
    return result;
  });
}

function tablesOf(client: pg.Client, label: string): Tables {
  return {
    inspect: () => inspectPostgresql(client, label),
    async migrate(migrations) {
      await advanceCounters(client);
      await applyToPostgresql(client, migrations);
    },
    async describe(name) {
      const ask = async (sql: string): Promise<{ name: string; type: string }[]> =>
        (await client.query(sql, [quoted(name)])).rows;
      return {
        name,
        columns: (await ask(COLUMNS)).map((column) => columnOf(TYPES, column)),
        key: (await ask(KEY)).map((column) => column.name),
        parents: (await ask(PARENTS)).map((table) => table.name),
      };
    },
    async *read(table) {
      await client.query(`DECLARE backup NO SCROLL CURSOR FOR ${selectAll(table)}`);
      for (;;) {
        const { rows } = await client.query({
          text: `FETCH ${rowsAtOnce(table)} FROM backup`,
          rowMode: "array",
        });
        if (rows.length === 0) break;
        yield rows.map((row) => converted(table, row, FROM_STORED) as Row);
      }
      await client.query("CLOSE backup");
    },
    async insert(table, rows) {
      let count = 0;
      const places = rows.map((row) => `(${row.map(() => `$${++count}`).join()})`);
      const values = rows.flatMap((row) => converted(table, row, TO_STORED));
      await client.query(`${insertInto(table)} VALUES ${places.join()}`, values);
    },
  };
}

/** Rows that came with their own ids have not moved the counters that number new rows. */
async function advanceCounters(client: pg.Client): Promise<void> {
  for (const { table_name: table, column_name: column } of (await client.query(COUNTERS)).rows) {
    await client.query(
      `SELECT setval(pg_get_serial_sequence($1, $2), max(${quoted(column)})) FROM ${quoted(table)}`,
      [quoted(table), column],
    );
  }
}
