import { setTimeout as sleep } from "node:timers/promises";
import { PrismaPg } from "@prisma/adapter-pg";
import { describe, expect, test } from "vitest";
import { sha256 } from "#lib/core/common/sha256.ts";
import { closeDatabase, db, participantTransaction, writeTransaction } from "#lib/server/db/client.ts";
import { PrismaClient } from "#lib/server/db/generated/postgresql/client.ts";
import { migratePostgresql } from "#lib/server/db/migrate-postgresql.ts";
import { readMigrations } from "#lib/server/db/migrations.ts";
import { openDatabase } from "#lib/server/db/open-database.ts";
import { openPostgresql, withPostgresql } from "#lib/server/db/open-postgresql.ts";
import { withdraw } from "#lib/server/participation/withdraw.ts";
import { scratchDatabase, useFreshDatabase } from "#tests/support/database.ts";
import { CLUSTER_URL, psql } from "#tests/support/postgresql.ts";
import { sql } from "#tests/support/sql.ts";
import { join, publish } from "#tests/support/study.ts";

const refusal = (url) =>
  openPostgresql(url).then(
    () => "opened",
    ({ message }) => message,
  );

test.each(["hun/ter2", "12/ter2", "hun#ter2", "12?ter2"])(
  "the unescaped password %s is not shown",
  async (password) => {
    expect(await refusal(`postgres://xrl:${password}@127.0.0.1/xrl`)).toMatch(
      /^DATABASE_URL cannot be read(?!.*ter2)/,
    );
  },
);

describe.runIf(CLUSTER_URL)("opening", () => {
  const migrate = (url, migrations) =>
    withPostgresql(url, (connection) => migratePostgresql({ ...connection, migrations }));
  const tablesOf = (url) =>
    sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");

  test("a wrong password, a missing database, a wrong encoding and a lack of rights are named", async () => {
    const url = scratchDatabase();
    const changed = (parts) => Object.assign(new URL(url), parts).href;
    psql(
      url,
      "CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'; CREATE USER guest PASSWORD 'hunter2'",
    );
    for (const [parts, advice] of [
      [{ password: "hunter2" }, "Check the user and password"],
      [{ pathname: "/absent" }, "Create it first"],
      [{ pathname: "/latin" }, "encoded in LATIN1"],
      [{ username: "guest", password: "hunter2" }, "the database's owner"],
    ]) {
      const message = await refusal(changed(parts));
      expect(message).toContain(advice);
      expect(message).not.toContain(new URL(changed(parts)).password);
    }
  });

  test("of eight that open at once, one migrates", async () => {
    const url = scratchDatabase();
    await Promise.all(Array.from({ length: 8 }, () => openPostgresql(url)));
    expect(sql(url, "SELECT id FROM _prisma_migrations")).toHaveLength(readMigrations("postgresql").length);
  });

  test("a failed migration changes nothing, and another program's or a newer database is left as it is", async () => {
    const url = scratchDatabase();
    const withMore = (text) => [
      ...readMigrations("postgresql"),
      { name: "9999-future", sql: text, checksum: "" },
    ];
    await expect(migrate(url, withMore("not sql"))).rejects.toThrow("syntax error");
    expect(tablesOf(url)).toEqual([]);

    sql(url, "CREATE TABLE other (id INTEGER)");
    expect(await refusal(url)).toContain("another program's database");
    expect(tablesOf(url)).toEqual([{ tablename: "other" }]);

    sql(url, "DROP TABLE other");
    await migrate(url, withMore('DROP TABLE "Answer" CASCADE'));
    const before = [tablesOf(url), sql(url, "SELECT * FROM _prisma_migrations")];
    expect(await refusal(url)).toMatch(/newer or different version.*9999-future/);
    expect([tablesOf(url), sql(url, "SELECT * FROM _prisma_migrations")]).toEqual(before);
  });

  test("the database's own schema is used, and its unsafe defaults are not", async () => {
    const url = scratchDatabase();
    const alter = `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET`;
    psql(
      url,
      `CREATE SCHEMA lab; ${alter} search_path = lab; ${alter} synchronous_commit = off; ${alter} DateStyle = German; ${alter} jit = on`,
    );
    await openDatabase(url);
    try {
      const data = { key: "key", count: 1, resetsAt: new Date() };
      expect(await db().rateLimit.create({ data })).toEqual(data);
      expect(await db().$queryRaw`SHOW synchronous_commit`).toEqual([{ synchronous_commit: "on" }]);
      expect(await db().$queryRaw`SHOW jit`).toEqual([{ jit: "off" }]);
      expect(tablesOf(url)).toEqual([]);
    } finally {
      await closeDatabase();
    }
  });
});

describe.runIf(CLUSTER_URL)("transactions", () => {
  const database = useFreshDatabase();

  test("one that caught a failed query is not reported as committed, as it is by the stock adapter", async () => {
    const careless = async (tx) => {
      await tx.secret.create({ data: { name: "one", value: "" } });
      await tx.secret.create({ data: { name: "one", value: "" } }).catch(() => {});
      return "saved";
    };
    const stock = new PrismaClient({ adapter: new PrismaPg(database.url) });
    expect(await stock.$transaction(careless, { maxWait: 60_000, timeout: 60_000 })).toBe("saved");
    await stock.$disconnect();
    await expect(writeTransaction(careless)).rejects.toThrow("already ended");
    expect(await db().secret.count()).toBe(0);
  });

  test("an answer waits for no other participant, and for no queue of other writes", async () => {
    await publish();
    const [one, other] = [await join(), await join()];
    let queue: Promise<unknown>;
    await participantTransaction([sha256(one.token)], () =>
      writeTransaction(async () => {
        queue = Promise.all(Array.from({ length: 30 }, () => writeTransaction(async () => {})));
        expect(await other.answer(0, [0])).toMatchObject({ progress: 1 });
      }),
    );
    await queue;
  });

  test("a withdrawal waits for the participant's answer under way, and erases it too", async () => {
    await publish();
    const { token } = await join();
    let withdrawal: Promise<unknown>;
    await participantTransaction([sha256(token)], async (tx) => {
      withdrawal = withdraw({ token });
      await sleep(300);
      const { id: participantId } = await db().participant.findFirstOrThrow();
      const answer = {
        position: 0,
        question: "side",
        value: "Left",
        responseMs: 1,
        hiddenMs: 0,
        savedAt: new Date(),
      };
      await tx.insert("Answer", [{ participantId, ...answer }]);
    });
    await withdrawal;
    expect(await db().answer.count()).toBe(0);
  });
});
