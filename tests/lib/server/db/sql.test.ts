import fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  db,
  isDatabaseFailure,
  LONGEST_TRANSACTION_MS,
  plainSql,
  plainWriteTransaction,
  sqlWithin,
  writeTransaction,
} from "#lib/server/db/client.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { sql } from "#tests/support/sql.ts";
import { join, publish } from "#tests/support/study.ts";

const database = useFreshDatabase();

const pieces = ["a", "é", "😀", "\0", "\ud83d", "'", '"', "\\", "?", "$1", ",", "{", "}", "NULL", " ", "\n"];
const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });

test("plain statements store what Prisma stores, and find what it finds", async () => {
  await publish();
  await join();
  const { id: participantId } = await db().participant.findFirstOrThrow();
  const answer = fc.record({
    value: text,
    responseMs: fc.nat(),
    savedAt: fc.date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true }),
    timedOut: fc.constantFrom(true, false, null, undefined),
  });
  const property = fc.asyncProperty(fc.array(answer, { maxLength: 6 }), text, async (answers, other) => {
    const data = answers.map((each, position) => ({
      participantId,
      position,
      question: "q",
      hiddenMs: 0,
      ...each,
    }));
    const storedBy = async (write) => {
      await db().answer.deleteMany();
      await write();
      return sql(database.url, "SELECT * FROM Answer ORDER BY position");
    };
    expect(await storedBy(() => plainSql().insert("Answer", data))).toEqual(
      await storedBy(() => db().answer.createMany({ data })),
    );
    const values = [other, ...answers.slice(1).map(({ value }) => value)];
    const since = answers[0]?.savedAt ?? new Date();
    const find = (plain) => plain.query`
      SELECT "position" FROM "Answer" WHERE "value" IN ${values} AND "savedAt" >= ${since} ORDER BY "position"`;
    const expected = await db().answer.findMany({
      where: { value: { in: values }, savedAt: { gte: since } },
      select: { position: true },
      orderBy: { position: "asc" },
    });
    expect(await find(plainSql())).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 15 });
});

test("an empty list matches nothing, and Prisma's transaction shows its own writes", async () => {
  const named = (plain, names) => plain.query`SELECT "name" FROM "Secret" WHERE "name" IN ${names}`;
  await writeTransaction(async (tx) => {
    await tx.secret.create({ data: { name: "one", value: "" } });
    expect(await named(sqlWithin(tx), ["one", "two"])).toEqual([{ name: "one" }]);
  });
  expect(await named(plainSql(), [])).toEqual([]);
});

test("a plain transaction that fails leaves nothing, and is known for the database's failure", async () => {
  const twice = [0, 1].map(() => [{ name: "one", value: "" }]);
  const failing = plainWriteTransaction(async (plain) => {
    for (const rows of twice) await plain.insert("Secret", rows);
  });
  await expect(failing).rejects.toSatisfy(isDatabaseFailure);
  expect(await db().secret.count()).toBe(0);
});

test("a plain transaction that lasts too long is rolled back, and frees the lock", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const overlong = plainWriteTransaction(async (plain) => {
    await plain.insert("Secret", [{ name: "one", value: "" }]);
    vi.advanceTimersByTime(LONGEST_TRANSACTION_MS);
  }).finally(() => vi.useRealTimers());
  await expect(overlong).rejects.toThrow("already ended");
  expect(await writeTransaction((tx) => tx.secret.count())).toBe(0);
});
