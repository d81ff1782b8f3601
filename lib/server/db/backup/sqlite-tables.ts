import { existsSync, statSync } from "node:fs";
import type Database from "better-sqlite3";
import { isoTime, storedTime } from "../iso-time.ts";
import { applyToSqlite, connectForMigrating, inspectSqlite, requireIntactKeys } from "../migrate-sqlite.ts";
import { createSqliteFile, explainSqliteError, requireSoundDatabase, sqliteFileOf } from "../open-sqlite.ts";
import {
  type Access,
  type ColumnType,
  type Conversions,
  columnOf,
  converted,
  insertInto,
  type Row,
  rowsAtOnce,
  selectAll,
  type Tables,
} from "./tables.ts";

const TYPES: Record<string, ColumnType> = {
  TEXT: "text",
  INTEGER: "number",
  REAL: "number",
  BOOLEAN: "boolean",
  DATETIME: "time",
  BLOB: "bytes",
};

const FROM_STORED: Conversions = {
  boolean: Boolean,
  time: isoTime,
  bytes: (bytes: Buffer) => bytes.toString("base64"),
};

const TO_STORED: Conversions = {
  boolean: Number,
  time: storedTime,
  bytes: (text: string) => Buffer.from(text, "base64"),
};

export async function withSqliteTables<T>(
  url: string,
  access: Access,
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  const file = sqliteFileOf(url);
  try {
    if (access === "write" && !existsSync(file))
      return await createSqliteFile(file, (partial) => inTransaction(partial, access, work));
    if (access === "read" || statSync(file).size > 0) await requireSoundDatabase(file);
    return await inTransaction(file, access, work);
  } catch (error) {
    throw explainSqliteError(error, file);
  }
}

async function inTransaction<T>(
  file: string,
  access: Access,
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  const sqlite = connectForMigrating(file);
  try {
    sqlite.exec(access === "read" ? "BEGIN" : "BEGIN IMMEDIATE");
    const result = await work(tablesOf(sqlite));
    if (access === "write") requireIntactKeys(sqlite);
    sqlite.exec("COMMIT");
    return result;
  } finally {
    sqlite.close();
  }
}

function tablesOf(sqlite: Database.Database): Tables {
  const list = (sql: string, name: string): string[] =>
    sqlite.prepare<[string], string>(sql).pluck().all(name);
  return {
    inspect: async () => inspectSqlite(sqlite),
    migrate: async (migrations) => applyToSqlite(sqlite, migrations),
    describe: async (name) => ({
      name,
      columns: sqlite
        .prepare<[string], { name: string; type: string }>(
          "SELECT name, type FROM pragma_table_info(?) ORDER BY name",
        )
        .all(name)
        .map((column) => columnOf(TYPES, column)),
      key: list("SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk", name),
      parents: list(`SELECT "table" FROM pragma_foreign_key_list(?)`, name),
    }),
    async *read(table) {
      const batch: Row[] = [];
      const size = rowsAtOnce(table);
      for (const row of sqlite.prepare<[], unknown[]>(selectAll(table)).raw().iterate()) {
        if (batch.push(converted(table, row, FROM_STORED) as Row) === size) yield batch.splice(0);
      }
      yield batch;
    },
    async insert(table, rows) {
      const insert = sqlite.prepare(`${insertInto(table)} VALUES (${table.columns.map(() => "?").join()})`);
      for (const row of rows) insert.run(converted(table, row, TO_STORED));
    },
  };
}
