import { PrismaPg } from "@prisma/adapter-pg";
import { DriverAdapterError, type Transaction } from "@prisma/driver-adapter-utils";
import type { PoolClient } from "pg";
import type { Connection, OpenTransaction } from "./opening.ts";
import { withStorableText } from "./storable-text.ts";

const POOL_SIZE = 10;

/** How long a query may wait for a connection. */
const POOL_TIMEOUT_MS = 30_000;

/** What the code relies on, whatever the defaults of the database are. */
const PREPARE_SESSION = `
  SET default_transaction_isolation = 'read committed';
  SET TimeZone = 'UTC';
  SET DateStyle = 'ISO';
  -- Until a table that grew quickly is analysed, a read of 5 ms looks worth compiling, which takes 200.
  SET jit = off;
  -- A server that vanishes in mid-transaction must not keep its locks.
  SET idle_in_transaction_session_timeout = '20s';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

/** The stock adapter reports success when PostgreSQL answers COMMIT by rolling back. This one does not. */
export async function postgresqlAdapter({
  url,
  schema,
}: {
  url: string;
  schema: string;
}): Promise<Connection> {
  const settings = {
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: POOL_TIMEOUT_MS,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    fallback_application_name: "xrl-study",
    onConnect: (client: { query(sql: string): Promise<unknown> }) => client.query(PREPARE_SESSION),
  };
  const pool = await new PrismaPg(settings, { schema }).connect();
  const driver = pool.underlyingDriver();
  return {
    provider: pool.provider,
    adapterName: pool.adapterName,
    queryRaw: (query) => pool.queryRaw(withStorableText(query)).catch(rethrow),
    executeRaw: (query) => pool.executeRaw(withStorableText(query)).catch(rethrow),
    // Planned each time: a plan that was kept from when the tables were small would read them whole.
    run: (text, values) => driver.query(text, values).then(({ rows }) => rows, rethrow),
    executeScript: (script) => pool.executeScript(script),
    getConnectionInfo: pool.getConnectionInfo?.bind(pool),
    dispose: () => pool.dispose(),
    startTransaction: (level) => pool.startTransaction(level).then(guardedTransaction, rethrow),
  };
}

function guardedTransaction(stock: Transaction): OpenTransaction {
  const { client } = stock as Transaction & { client: PoolClient };
  let ended = false;

  /** After a time-out the connection is back in the pool, and may be in someone else's transaction. */
  async function whileOpen<T>(run: () => Promise<T>): Promise<T> {
    if (ended) throw new Error("The transaction has already ended.");
    return run().catch(rethrow);
  }

  /** Gives what PostgreSQL did. */
  async function end(statement: "COMMIT" | "ROLLBACK"): Promise<string | undefined> {
    if (ended) return undefined;
    ended = true;
    try {
      return (await client.query(statement)).command;
    } finally {
      // This only gives the connection back.
      await stock.rollback();
    }
  }

  return {
    provider: stock.provider,
    adapterName: stock.adapterName,
    options: { usePhantomQuery: true },
    queryRaw: (query) => whileOpen(() => stock.queryRaw(withStorableText(query))),
    executeRaw: (query) => whileOpen(() => stock.executeRaw(withStorableText(query))),
    run: async (text, values) => (await whileOpen(() => client.query(text, values))).rows,
    async commit() {
      if ((await end("COMMIT").catch(rethrow)) !== "COMMIT")
        throw new Error("The transaction has already ended.");
    },
    async rollback() {
      // It fails only on a lost connection, whose transaction PostgreSQL rolls back itself.
      await end("ROLLBACK").catch(() => {});
    },
  };
}

/** The driver reports a lost connection as a plain error, which would pass for a bug of ours. */
function rethrow(error: Error): never {
  if (error.name === "DriverAdapterError") throw error;
  const { code = "08006", message } = error as NodeJS.ErrnoException;
  const unknown = { detail: undefined, column: undefined, hint: undefined };
  throw new DriverAdapterError({ kind: "postgres", severity: "ERROR", code, message, ...unknown });
}
