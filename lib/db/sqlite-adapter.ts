import type { SqlDriverAdapter, SqlDriverAdapterFactory, Transaction } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import type { Database } from "better-sqlite3";
import { PrismaBetterSqlite3 } from "./generated/prisma-better-sqlite3/index.js";
import { withStorableText } from "./storable-text.ts";

/** How long to wait while another process, such as a command beside the server, is writing. */
export const BUSY_TIMEOUT_MS = 15_000;

/**
 * The stock adapter has one connection and locks only transaction against transaction, so a plain
 * write joins whichever transaction is open and vanishes if that rolls back. Here all wait on one lock.
 */
export function sqliteAdapter(file: string): SqlDriverAdapterFactory {
  const stock = new PrismaBetterSqlite3({ url: file, timeout: BUSY_TIMEOUT_MS });
  return {
    provider: stock.provider,
    adapterName: stock.adapterName,
    async connect() {
      const connection = await stock.connect();
      // With WAL the default is NORMAL, under which a power cut can undo a commit.
      await connection.executeScript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
      );
      return withOneLock(connection);
    },
  };
}

function withOneLock(connection: SqlDriverAdapter): SqlDriverAdapter {
  const lock = new Mutex();
  return {
    provider: connection.provider,
    adapterName: connection.adapterName,
    queryRaw: (query) => lock.runExclusive(() => connection.queryRaw(withStorableText(query))),
    executeRaw: (query) => lock.runExclusive(() => connection.executeRaw(withStorableText(query))),
    executeScript: (script) => lock.runExclusive(() => connection.executeScript(script)),
    dispose: () => lock.runExclusive(() => connection.dispose()),
    async startTransaction() {
      const release = await lock.acquire();
      try {
        // A deferred BEGIN fails at its first write, without waiting, if another process wrote meanwhile.
        await connection.executeScript("BEGIN IMMEDIATE");
      } catch (error) {
        release();
        throw error;
      }
      return openTransaction(connection, release);
    },
  };
}

function openTransaction(connection: SqlDriverAdapter, release: () => void): Transaction {
  const { client } = connection as SqlDriverAdapter & { client: Database };
  let ended = false;

  /** On a full disk SQLite may roll back by itself; later statements would then commit one by one. */
  async function whileOpen<T>(run: () => Promise<T>): Promise<T> {
    if (ended || !client.inTransaction) throw new Error("The transaction has already ended.");
    return run();
  }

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
    provider: connection.provider,
    adapterName: connection.adapterName,
    // Prisma then leaves COMMIT and ROLLBACK to us; it would not roll back after a failed COMMIT.
    options: { usePhantomQuery: true },
    queryRaw: (query) => whileOpen(() => connection.queryRaw(withStorableText(query))),
    executeRaw: (query) => whileOpen(() => connection.executeRaw(withStorableText(query))),
    commit: () => whileOpen(() => connection.executeScript("COMMIT")).finally(end),
    rollback: end,
  };
}
