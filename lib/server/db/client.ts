import { Mutex } from "async-mutex";
import type { UserError } from "#explainers/user-error.ts";
import { warnSparingly } from "../host/warn-sparingly.ts";
import type { Dialect } from "./dialect.ts";
import type { Prisma, PrismaClient } from "./generated/sqlite/client.ts";
import type { Connection, Opened } from "./opening.ts";
import { type RunStatement, Sql } from "./sql.ts";

/** Both dialects' clients come from one model file, so SQLite's types stand for both. */
export type Db = PrismaClient;
/** `db()` is one too, so a function that takes this works inside a transaction or out. */
export type Transaction = Prisma.TransactionClient;

/** Held until its transaction ends, against every server on the database. The key is "xrl" in ASCII. */
export const TAKE_WRITE_LOCK = "SELECT pg_advisory_xact_lock(7893612)";

export const LONGEST_TRANSACTION_MS = 60_000;

type OpenDatabase = { client?: Db; connection: Connection; dialect: Dialect; writers: Mutex } & Pick<
  Opened,
  "watch"
>;

let current: OpenDatabase | undefined;

function opened(): OpenDatabase {
  if (!current) throw new Error("The database is not open: call openDatabase first.");
  return current;
}

export function isDatabaseOpen(): boolean {
  return current !== undefined;
}

export function db(): Db {
  const { client } = opened();
  if (!client) throw new Error("This thread has opened the database for plain statements only.");
  return client;
}

/** Plain statements outside any transaction. */
export function plainSql(): Sql {
  const { dialect, connection } = opened();
  return new Sql(dialect, connection.run);
}

/** Plain statements inside one of Prisma's transactions. */
export function sqlWithin(tx: Transaction): Sql {
  return new Sql(dialect(), (text, values) => tx.$queryRawUnsafe(text, ...values));
}

export function dialect(): Dialect {
  return opened().dialect;
}

/** Once this gives an error, every query fails. */
export function findDamage(): UserError | undefined {
  return current?.watch?.found;
}

export async function lookForDamage(): Promise<void> {
  await opened().watch?.readThrough();
}

export function isDatabaseFailure(error: unknown): error is Error {
  return /^(PrismaClient\w+Request|DriverAdapter)Error$/.test((error as Error).name);
}

export function shareDatabase(database: Omit<OpenDatabase, "writers">): void {
  if (current) throw new Error("A database is already open: call closeDatabase first.");
  current = { ...database, writers: new Mutex() };
}

export async function closeDatabase(): Promise<void> {
  await (current?.client?.$disconnect() ?? current?.connection.dispose());
  current = undefined;
}

const SLOW_MS = 1000;
const warnOfWait = warnSparingly("waited long for the write lock");
const warnOfHold = warnSparingly("held the write lock for long");

type Work<Tx, T> = (tx: Tx) => Promise<T>;

/** `lock` takes a lock and runs the work. A long wait for it, or a long stay, is logged. */
async function timed<Tx, T>(work: Work<Tx, T>, lock: (work: Work<Tx, T>) => Promise<T>): Promise<T> {
  const askedAt = performance.now();
  let lockedAt: number | undefined;
  try {
    return await lock((tx) => {
      lockedAt = performance.now();
      return work(tx);
    });
  } finally {
    const endedAt = performance.now();
    lockedAt ??= endedAt;
    if (lockedAt - askedAt >= SLOW_MS) warnOfWait({ ms: lockedAt - askedAt });
    if (endedAt - lockedAt >= SLOW_MS) warnOfHold({ ms: endedAt - lockedAt });
  }
}

/**
 * Runs `work` atomically while no server runs another `writeTransaction`, and resolves once its commit is on disk.
 * Query only through `tx`: a call on `db()` would wait for this very transaction to end.
 * Let a failed query end `work`: PostgreSQL commits nothing after one.
 */
export function writeTransaction<T>(work: Work<Transaction, T>): Promise<T> {
  return timed(work, (timedWork) =>
    inLine(() =>
      db().$transaction(async (tx) => {
        if (dialect() === "postgresql") await tx.$executeRawUnsafe(TAKE_WRITE_LOCK);
        return timedWork(tx);
      }),
    ),
  );
}

/** As `writeTransaction`, and under the same lock, with plain statements. */
export function plainWriteTransaction<T>(work: Work<Sql, T>): Promise<T> {
  return timed(work, (timedWork) => inLine(() => plainTransaction([TAKE_WRITE_LOCK, []], timedWork)));
}

/** In one order, so that two transactions never wait for each other. */
const LOCK_PARTICIPANTS = `
  SELECT 1 FROM "Participant" p JOIN "ParticipantToken" t ON t."participantId" = p."id"
  WHERE t."hash" = ANY($1) ORDER BY p."id" FOR NO KEY UPDATE OF p`;

/**
 * As `plainWriteTransaction`, for work on only the participants who hold these tokens.
 * On PostgreSQL it waits for nothing but other writes to the same participants.
 */
export function participantTransaction<T>(tokenHashes: string[], work: Work<Sql, T>): Promise<T> {
  return timed(work, (timedWork) => plainTransaction([LOCK_PARTICIPANTS, [tokenHashes]], timedWork));
}

/** Waiting here, not in PostgreSQL, leaves the pool's connections to the answers. */
function inLine<T>(transact: () => Promise<T>): Promise<T> {
  return dialect() === "sqlite" ? transact() : opened().writers.runExclusive(transact);
}

/** `lock` is for PostgreSQL. In SQLite every transaction runs alone. */
async function plainTransaction<T>(lock: Parameters<RunStatement>, work: Work<Sql, T>): Promise<T> {
  const { connection, dialect } = opened();
  const transaction = await connection.startTransaction();
  // Its next statement then fails.
  const timer = setTimeout(() => transaction.rollback().catch(() => {}), LONGEST_TRANSACTION_MS);
  try {
    if (dialect === "postgresql") await transaction.run(...lock);
    const result = await work(new Sql(dialect, transaction.run));
    await transaction.commit();
    return result;
  } finally {
    clearTimeout(timer);
    // After a commit it does nothing.
    await transaction.rollback();
  }
}
