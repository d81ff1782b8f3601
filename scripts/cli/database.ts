import { Option } from "commander";
import { closeDatabase } from "#lib/db/client.ts";
import { dialectOf } from "#lib/db/dialect.ts";
import { openDatabase } from "#lib/db/open-database.ts";
import { readSettings } from "#lib/settings.ts";
import { obtainSqlite } from "./obtain-sqlite.ts";

export interface DatabaseOptions {
  dataDir?: string;
}

export function dataDirOption(): Option {
  return new Option("--data-dir <dir>", "where the database is kept (default: $XRL_DATA_DIR, or ./data)");
}

/** Gives the database's address, with its driver ready. The flag wins over both XRL_DATA_DIR and DATABASE_URL. */
export function chooseDatabase({ dataDir }: DatabaseOptions): string {
  if (dataDir !== undefined) {
    process.env.XRL_DATA_DIR = dataDir;
    delete process.env.DATABASE_URL;
  }
  const { databaseUrl } = readSettings();
  if (dialectOf(databaseUrl) === "sqlite") obtainSqlite();
  return databaseUrl;
}

export async function withDatabase<T>(options: DatabaseOptions, work: () => Promise<T>): Promise<T> {
  await openDatabase(chooseDatabase(options));
  try {
    return await work();
  } finally {
    await closeDatabase();
  }
}
