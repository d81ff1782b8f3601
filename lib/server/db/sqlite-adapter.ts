import { setTimeout as sleep } from "node:timers/promises";
import type { SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import type { Database, Statement } from "better-sqlite3";
import { type DamageWatch, sqliteCodeOf } from "./damage-watch.ts";
import { startLogEraser } from "./erase-log.ts";
import { PrismaBetterSqlite3 } from "./generated/prisma-better-sqlite3/index.js";
import type { Connection, OpenTransaction } from "./opening.ts";
import { withStorableText } from "./storable-text.ts";

/** How long to wait while another process, such as a command beside the server, is writing. */
export const BUSY_TIMEOUT_MS = 15_000;
const RETRY_MS = 2;

/** For every connection. With WAL the default is NORMAL, and on macOS a plain fsync does not reach the disk. */
export const WRITE_SAFELY =
  "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON; PRAGMA secure_delete = ON";

/** The stock adapter, with two members that its types keep to themselves. */
type Stock = SqlDriverAdapter & { client: Database; onError(error: unknown): never };

/** Runs a statement at the right moment, and erases from the log what it deletes. */
type Guard = <T>(sql: string, run: () => Promise<T>) => Promise<T>;

/**
 * The stock adapter has one connection and locks only transaction against transaction, so a plain
 * write joins whichever transaction is open and vanishes if that rolls back. Here all wait on one lock.
 */
export async function sqliteAdapter(file: string, watch: DamageWatch): Promise<Connection> {
  const stock = await new PrismaBetterSqlite3({ url: file, timeout: BUSY_TIMEOUT_MS }).connect();
  // SQLite's own waiting would stop the whole thread, and it looks too seldom to find a short gap.
  await stock.executeScript(
    `PRAGMA journal_mode = WAL; ${WRITE_SAFELY}; PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 0`,
  );
  return withOneLock(stock as Stock, watch);
}

type Queries = Pick<Connection, "provider" | "adapterName" | "queryRaw" | "executeRaw" | "run">;

/** Plain statements are few, so each is compiled once. */
function queriesOn(stock: Stock): (guard: Guard) => Queries {
  const prepared = new Map<string, Statement>();
  async function run(text: string, values: unknown[]): Promise<unknown[]> {
    try {
      const statement = prepared.get(text) ?? stock.client.prepare(text).safeIntegers(false);
      prepared.set(text, statement);
      if (statement.reader) return statement.all(values);
      statement.run(values);
      return [];
    } catch (error) {
      return stock.onError(error);
    }
  }
  return (guard) => ({
    provider: stock.provider,
    adapterName: stock.adapterName,
    queryRaw: (query) => guard(query.sql, () => stock.queryRaw(withStorableText(query))),
    executeRaw: (query) => guard(query.sql, () => stock.executeRaw(withStorableText(query))),
    run: (text, values) => guard(text, () => run(text, values)),
  });
}

async function untilFree<T>(attempt: () => Promise<T>, deadline = Date.now() + BUSY_TIMEOUT_MS): Promise<T> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!sqliteCodeOf(error).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

const deletes = (sql: string): boolean => /^\s*DELETE\b/i.test(sql);

function withOneLock(connection: Stock, watch: DamageWatch): Connection {
  const { client } = connection;
  const queries = queriesOn(connection);
  const lock = new Mutex();
  /** Keeps transactions in order while the first waits for another process. Reads pass them meanwhile. */
  const queue = new Mutex();

  async function watched<T>(run: () => Promise<T>): Promise<T> {
    try {
      if (!client.inTransaction) watch.requireSound(client);
      return await run();
    } catch (error) {
      watch.noteFailure(error);
      throw error;
    }
  }

  const exclusive = <T>(run: () => Promise<T>): Promise<T> => lock.runExclusive(() => watched(run));
  const eraser = startLogEraser(() =>
    exclusive(async () => Number(client.pragma("wal_checkpoint(TRUNCATE)", { simple: true })) === 0),
  );

  const alone: Guard = async (sql, run) => {
    const result = await untilFree(() => exclusive(run));
    if (deletes(sql) && result !== 0) await eraser.erase();
    return result;
  };

  async function begin(): Promise<() => void> {
    const release = await lock.acquire();
    try {
      // A deferred BEGIN fails at its first write, without waiting, if another process wrote meanwhile.
      await watched(() => connection.executeScript("BEGIN IMMEDIATE"));
      return release;
    } catch (error) {
      release();
      throw error;
    }
  }

  return {
    ...queries(alone),
    executeScript: (script) => exclusive(() => connection.executeScript(script)),
    async dispose() {
      eraser.stop();
      // Closing folds the log into the file, which would hide a cut.
      await exclusive(() => connection.dispose()).catch((error) => {
        if (!watch.found) throw error;
      });
    },
    async startTransaction() {
      const deadline = Date.now() + BUSY_TIMEOUT_MS;
      const release = await queue.runExclusive(() => untilFree(begin, deadline));
      return openTransaction(connection, { queries, watched, release, erase: eraser.erase });
    },
  };
}

type Surroundings = {
  queries(guard: Guard): Queries;
  watched<T>(run: () => Promise<T>): Promise<T>;
  release(): void;
  erase(): Promise<void>;
};

function openTransaction(
  connection: Stock,
  { queries, watched, release, erase }: Surroundings,
): OpenTransaction {
  const { client } = connection;
  let ended = false;
  let hasDeleted = false;

  /** On a full disk SQLite may roll back by itself; later statements would then commit one by one. */
  async function whileOpen<T>(run: () => Promise<T>): Promise<T> {
    if (ended || !client.inTransaction) throw new Error("The transaction has already ended.");
    return watched(run);
  }

  const within: Guard = async (sql, run) => {
    const result = await whileOpen(run);
    hasDeleted ||= deletes(sql) && result !== 0;
    return result;
  };

  async function end(): Promise<void> {
    if (ended) return;
    ended = true;
    try {
      if (client.inTransaction) await connection.executeScript("ROLLBACK");
    } finally {
      release();
    }
  }

  return {
    ...queries(within),
    // Prisma then leaves COMMIT and ROLLBACK to us; it would not roll back after a failed COMMIT.
    options: { usePhantomQuery: true },
    async commit() {
      await whileOpen(() => connection.executeScript("COMMIT")).finally(end);
      if (hasDeleted) await erase();
    },
    rollback: end,
  };
}
