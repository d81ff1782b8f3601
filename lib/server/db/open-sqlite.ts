import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "#explainers/user-error.ts";
import { createWholeFile } from "../host/write-whole-file.ts";
import { DamageWatch } from "./damage-watch.ts";
import { migrateSqlite } from "./migrate-sqlite.ts";
import { readMigrations } from "./migrations.ts";
import type { Opened, OpenOptions } from "./opening.ts";
import { BUSY_TIMEOUT_MS, sqliteAdapter } from "./sqlite-adapter.ts";
import { damagedFile, requireSoundFile } from "./sqlite-damage.ts";

export function sqliteFileOf(url: string): string {
  return url.startsWith("file://") ? fileURLToPath(url) : resolve(url.replace(/^file:/, ""));
}

/** Creates and migrates the file as needed. */
export async function openSqlite(url: string, { mustExist, isChecked }: OpenOptions = {}): Promise<Opened> {
  const file = sqliteFileOf(url);
  const migrations = readMigrations("sqlite");
  const isNew = !mustExist && !existsSync(file);
  try {
    if (isNew) {
      await createSqliteFile(file, async (partial) => migrateSqlite({ file: partial, migrations })).catch(
        // Another process that started at the same time was quicker.
        (error) => (existsSync(file) ? undefined : Promise.reject(error)),
      );
    } else if (!isChecked) await requireSoundDatabase(file);
    migrateSqlite({ file, migrations });
  } catch (error) {
    throw explainSqliteError(error, file);
  }
  const watch = new DamageWatch(file);
  return { connect: () => sqliteAdapter(file, watch), label: file, isNew, watch };
}

export async function requireSoundDatabase(file: string): Promise<void> {
  if (!existsSync(file))
    throw new UserError(
      `There is no database at ${file}. Name its folder with --data-dir, or set DATABASE_URL.`,
    );
  await requireSoundFile(file, { timeout: BUSY_TIMEOUT_MS });
}

export function createSqliteFile<T>(file: string, fill: (partial: string) => Promise<T>): Promise<T> {
  // It holds participants' answers: other users of the machine may not read it.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  return createWholeFile(file, fill, { mode: 0o600 });
}

/** A `UserError` if the cause is the file or its folder; otherwise the error itself. */
export function explainSqliteError(error: unknown, file: string): unknown {
  const { code = "", syscall, message } = error as NodeJS.ErrnoException;
  if (code === "SQLITE_NOTADB")
    return new UserError(`${file} is not a database, or its start is damaged. It was left as it is.`);
  if (code.startsWith("SQLITE_CORRUPT") || message === "unsupported file format") return damagedFile(file);
  if (code === "SQLITE_BUSY")
    return new UserError(`Another program has locked ${file}. Try again when it is done.`);
  if (!syscall && !/^SQLITE_(CANTOPEN|READONLY|FULL|IOERR)/.test(code)) return error;
  return new UserError(
    `Cannot write to the data folder ${dirname(file)} (${message}). Make it writable, or choose another with --data-dir.`,
  );
}
