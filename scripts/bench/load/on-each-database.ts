import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { closeDatabase } from "#lib/server/db/client.ts";
import { openDatabase } from "#lib/server/db/open-database.ts";
import { startCluster } from "../../setup/postgresql.js";
import { type Running, startServer } from "./server.ts";

export type Site = { url: string; accountLink: string; databaseUrl: string; server: Running };

type Measure = (site: Site) => Promise<void>;

/** The database is open in this process too. */
export async function serve(
  databaseUrl: string,
  measure: Measure,
  env?: Record<string, string>,
): Promise<void> {
  const server = startServer(databaseUrl, env);
  try {
    const ready = await server.ready;
    await openDatabase(databaseUrl);
    await measure({ ...ready, databaseUrl, server });
  } finally {
    await closeDatabase();
    await server.stop();
  }
}

export async function onSqlite(measure: Measure, env?: Record<string, string>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "xrl-bench-"));
  console.log("SQLite");
  await serve(`file:${join(folder, "xrl.db")}`, measure, env).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

export async function onPostgresql(measure: Measure, env?: Record<string, string>): Promise<void> {
  const cluster = await startCluster({ durable: true });
  console.log("PostgreSQL");
  await serve(cluster.url, measure, env).finally(cluster.remove);
}

/** Measures a server on each kind of database, or on that which XRL_BENCH_ON names. Each is new, and thrown away after. */
export async function onEachDatabase(measure: Measure, env?: Record<string, string>): Promise<void> {
  const only = process.env.XRL_BENCH_ON?.toLowerCase();
  if (only !== "postgresql") await onSqlite(measure, env);
  if (only !== "sqlite") await onPostgresql(measure, env);
}
