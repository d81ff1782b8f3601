import pg from "pg";
import { UserError } from "#explainers/user-error.ts";
import { inspectPostgresql, migratePostgresql } from "./migrate-postgresql.ts";
import { readMigrations } from "./migrations.ts";
import type { Opened, OpenOptions } from "./opening.ts";
import { postgresqlAdapter } from "./postgresql-adapter.ts";

const CONNECT_TIMEOUT_MS = 10_000;

const WRONG_SIGN_IN = "Check the user and password in DATABASE_URL.";

/** By PostgreSQL's error code. */
const ADVICE: Record<string, string> = {
  "28000": WRONG_SIGN_IN,
  "28P01": WRONG_SIGN_IN,
  "3D000": "Create it first, with createdb --owner USER NAME.",
  "42501": "Make the user in DATABASE_URL the database's owner.",
};

/** Migrates the database as needed. */
export function openPostgresql(url: string, { mustExist }: OpenOptions = {}): Promise<Opened> {
  return withPostgresql(url, async ({ client, label, schema }) => {
    const isNew = (await inspectPostgresql(client, label)).tables.length === 0;
    if (isNew && mustExist)
      throw new UserError(`The PostgreSQL database ${label} is empty. Check DATABASE_URL.`);
    await migratePostgresql({ client, label, migrations: readMigrations("postgresql") });
    return { connect: () => postgresqlAdapter({ url, schema }), label: `${label} (PostgreSQL)`, isNew };
  });
}

/** Runs `work` on a connection of its own. No message quotes the address, since it holds the password. */
export async function withPostgresql<T>(
  url: string,
  work: (connection: { client: pg.Client; label: string; schema: string }) => Promise<T>,
): Promise<T> {
  const client = clientFor(url);
  const label = `"${client.database}" on ${client.host}:${client.port}`;
  // The query under way fails too, and that is reported.
  client.on("error", () => {});
  try {
    await client.connect();
    return await work({ client, label, schema: await checkSettings(client, label) });
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    const advice = ADVICE[code] ?? "Check DATABASE_URL, and that PostgreSQL is running.";
    throw new UserError(`Cannot use the PostgreSQL database ${label} (${message || code}). ${advice}`);
  } finally {
    await client.end();
  }
}

function clientFor(url: string): pg.Client {
  const unreadable = new UserError(
    "DATABASE_URL cannot be read. Write postgres://user:password@host:5432/database, " +
      "with any / ? # @ in the password as %2F %3F %23 %40.",
  );
  // Part of the password would be taken for the host or database, and be shown in messages.
  if (/^[^/]*\/\/[^/?#@]*:[^@]*[/?#][^@]*@/.test(url)) throw unreadable;
  try {
    return new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new UserError(`DATABASE_URL names a file that cannot be read (${message}).`) : unreadable;
  }
}

/** Gives the schema that holds the tables. */
async function checkSettings(client: pg.Client, label: string): Promise<string> {
  const { rows } = await client.query<{ schema: string; encoding: string }>(
    "SELECT current_schema() AS schema, current_setting('server_encoding') AS encoding",
  );
  const [{ schema, encoding }] = rows;
  if (encoding !== "UTF8") {
    throw new UserError(
      `${label} is encoded in ${encoding}, which cannot hold every answer. ` +
        "Create a database with createdb --encoding UTF8 --template template0.",
    );
  }
  return schema;
}
