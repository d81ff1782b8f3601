import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { SqlDriverAdapterFactory } from "@prisma/driver-adapter-utils";
import { UserError } from "#explainers/user-error.ts";
import { migrateSqlite } from "./migrate-sqlite.ts";
import { readMigrations } from "./migrations.ts";
import { sqliteAdapter } from "./sqlite-adapter.ts";

export function sqliteFileOf(url: string): string {
  return url.startsWith("file://") ? fileURLToPath(url) : resolve(url.replace(/^file:/, ""));
}

/** Creates and migrates the file as needed. */
export function openSqlite(url: string): SqlDriverAdapterFactory {
  const file = sqliteFileOf(url);
  try {
    createSqliteFile(file);
    migrateSqlite({ file, migrations: readMigrations("sqlite") });
  } catch (error) {
    throw explainSqliteError(error, file);
  }
  return sqliteAdapter(file);
}

export function createSqliteFile(file: string): void {
  // It holds participants' answers: other users of the machine may not read it.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
}

/** A `UserError` if the cause is the file or its folder; otherwise the error itself. */
export function explainSqliteError(error: unknown, file: string): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code === "SQLITE_NOTADB") return new UserError(`${file} is not a database. It was left as it is.`);
  if (code === "SQLITE_CORRUPT")
    return new UserError(`${file} is damaged. Keep it, and restore a backup into another data folder.`);
  if (code === "SQLITE_BUSY")
    return new UserError(`Another program has locked ${file}. Try again when it is done.`);
  if (!syscall && !/^SQLITE_(CANTOPEN|READONLY|FULL|IOERR)/.test(code ?? "")) return error;
  return new UserError(
    `Cannot write to the data folder ${dirname(file)} (${message}). Make it writable, or choose another with --data-dir.`,
  );
}
