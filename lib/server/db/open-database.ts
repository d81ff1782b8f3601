import { readSettings } from "../host/settings.ts";
import { type Db, LONGEST_TRANSACTION_MS, shareDatabase } from "./client.ts";
import { type Dialect, dialectOf } from "./dialect.ts";
import type { Connection, Opened, OpenOptions } from "./opening.ts";

/** Migrates the database as needed, and makes it the one that `db()` gives. Loads only its dialect's driver. */
export async function openDatabase(
  url: string = readSettings().databaseUrl,
  options: OpenOptions = {},
): Promise<Pick<Opened, "label" | "isNew">> {
  const dialect = dialectOf(url);
  const { connect, label, isNew, watch } =
    dialect === "sqlite"
      ? await (await import("./open-sqlite.ts")).openSqlite(url, options)
      : await (await import("./open-postgresql.ts")).openPostgresql(url, options);
  const connection = await connect();
  const client = options.isPlain ? undefined : await startPrisma(dialect, connection);
  shareDatabase({ client, connection, dialect, watch });
  return { label, isNew };
}

async function startPrisma(dialect: Dialect, connection: Connection): Promise<Db> {
  const { PrismaClient } = (await (dialect === "sqlite"
    ? import("./generated/sqlite/client.ts")
    : import("./generated/postgresql/client.ts"))) as typeof import("./generated/sqlite/client.ts");
  const { provider, adapterName } = connection;
  const client = new PrismaClient({
    adapter: { provider, adapterName, connect: async () => connection },
    // Transactions queue for a connection, and Prisma would give up on each after 2 s in the queue.
    transactionOptions: { maxWait: 600_000, timeout: LONGEST_TRANSACTION_MS },
  });
  await client.$connect();
  return client;
}
