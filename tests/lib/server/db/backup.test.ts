import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { UserError } from "#explainers/user-error.ts";
import { recordActivity } from "#lib/server/accounts/record-activity.ts";
import { withTables } from "#lib/server/db/backup/with-tables.ts";
import { writeBackup } from "#lib/server/db/backup/write-backup.ts";
import { closeDatabase, db, writeTransaction } from "#lib/server/db/client.ts";
import { Prisma } from "#lib/server/db/generated/sqlite/client.ts";
import { readMigrations } from "#lib/server/db/migrations.ts";
import { openDatabase } from "#lib/server/db/open-database.ts";
import { saveDraft } from "#lib/server/drafts/save-draft.ts";
import { storeJobFile } from "#lib/server/work/jobs/job-files.ts";
import { backUp, backupOf, linesIn, restore, rowsIn } from "#tests/support/backups.ts";
import { DIALECT, scratchDatabase, useFreshDatabase } from "#tests/support/database.ts";
import { addSampleData, exportText } from "#tests/support/sample-data.ts";
import { sql } from "#tests/support/sql.ts";
import { scratchFolder, xrl } from "#tests/support/xrl.ts";

const source = useFreshDatabase({ per: "file", dialect: "sqlite" });
let backup: Buffer;

beforeAll(async () => {
  await addSampleData();
  const { id: userId } = await db().user.findFirstOrThrow();
  await db().job.create({ data: { id: "job", kind: "explore", userId, input: "", share: 0.1 + 0.2 } });
  const { draft: base } = await db().study.findFirstOrThrow();
  await saveDraft({ studyId: "small", userId, base, source: `${base}# An earlier draft is kept\n` });
  // More than one batch.
  const entry = { actor: "someone", action: "did", detail: "something" };
  await db().activity.createMany({ data: Array(1100).fill(entry) });
  backup = await backUp(source.url);
});

async function on(url, work) {
  await closeDatabase();
  await openDatabase(url);
  try {
    return await work();
  } finally {
    await closeDatabase();
    await openDatabase(source.url);
  }
}

const tablesOf = (url) => withTables(url, "write", async (tables) => (await tables.inspect()).tables);

/** Through Prisma and the exports, neither of which a backup uses. */
async function everything() {
  const rows = {};
  for (const model of Object.keys(Prisma.ModelName)) {
    const found = await db()[model[0].toLowerCase() + model.slice(1)].findMany();
    rows[model] = found.map((row) => JSON.stringify(row)).sort();
  }
  return [
    rows,
    await exportText(),
    await exportText({ shape: "wide" }),
    await exportText({ kind: "simulated" }),
  ];
}

test(`from SQLite to ${DIALECT} and back, every row and export is identical`, async () => {
  const before = await everything();
  expect(before[1]).toContain("NUL \uFFFD and half \uFFFD");
  expect(Object.keys(rowsIn(backup)).sort()).toEqual(Object.keys(Prisma.ModelName).sort());
  const [there, back] = [scratchDatabase(), scratchDatabase("sqlite")];
  await restore(there, backup);
  expect(await on(there, everything)).toEqual(before);
  const second = await backUp(there);
  expect(linesIn(second).slice(1)).toEqual(linesIn(backup).slice(1));
  await restore(back, second);
  expect(await on(back, everything)).toEqual(before);
  await on(there, () => recordActivity({ actor: "command-line", action: "went", detail: "on" }));
  expect(sql(there, "SELECT action FROM Activity ORDER BY id DESC LIMIT 1")).toEqual([{ action: "went" }]);
});

test("a backup is of one moment, and keeps no writer waiting", async () => {
  const url = scratchDatabase();
  await restore(url, backup);
  await on(url, async () => {
    // Enough that the backup cannot run ahead of its slow reader, to the tables that follow this one.
    const { id: userId } = await db().user.findFirstOrThrow();
    await storeJobFile({ userId, name: "large", bytes: randomBytes(600_000) });
    const chunks = [];
    const output = new Writable({
      async write(chunk, _, done) {
        if (chunks.push(chunk) === 2) await writeTransaction((tx) => tx.secret.deleteMany());
        done();
      },
    });
    const { Secret } = await writeBackup({ url, output });
    expect([Secret, await db().secret.count()]).toEqual([1, 0]);
    expect(rowsIn(Buffer.concat(chunks)).Secret).toHaveLength(1);
  });
});

test("a backup cut or changed anywhere is refused, and leaves no table", async () => {
  const url = scratchDatabase();
  const cut = fc.nat(backup.length - 1).map((length) => backup.subarray(0, length));
  // The first ten bytes of gzip are not checked, and say nothing of the data.
  const changed = fc
    .integer({ min: 10, max: backup.length - 1 })
    .map((at) => backup.with(at, backup[at] ^ 0xff));
  await fc.assert(
    fc.asyncProperty(fc.oneof(cut, changed), async (bytes) => {
      await expect(restore(url, bytes)).rejects.toThrow(UserError);
    }),
    { numRuns: 12, examples: [[backup.subarray(0, -1)], [Buffer.alloc(0)]] },
  );
  expect(await tablesOf(url)).toEqual([]);
});

test("what is not a whole backup of a known version is refused by its cause", async () => {
  const url = scratchDatabase();
  const [header, ...rest] = linesIn(backup);
  const lastRow = rest.findLastIndex(Array.isArray);
  const orphaned = rest.map((line) =>
    Array.isArray(line) && line.includes("explore") ? line.with(-1, "nobody") : line,
  );
  for (const [bytes, cause] of [
    [gunzipSync(backup), "not unpacked"],
    [gzipSync("participant,answer\n"), "not a backup"],
    [backupOf([{ ...header, format: "xrl-backup/2" }, ...rest]), "newer"],
    [backupOf([{ ...header, migrations: [...header.migrations, "9999-future"] }, ...rest]), "newer"],
    [backupOf([header, ...rest.slice(0, -1)]), "rows are missing"],
    [backupOf([header, ...rest.toSpliced(lastRow, 1)]), "rows are missing"],
    [backupOf([header, ...orphaned]), /foreign key/],
    [Buffer.concat([backup, backup]), "more follows"],
  ]) {
    await expect(restore(url, bytes)).rejects.toThrow(cause);
  }
  expect(await tablesOf(url)).toEqual([]);
});

test("a database that was only opened is empty enough; one with a row is left as it is", async () => {
  const url = scratchDatabase();
  await on(url, () => db().secret.create({ data: { name: "mine", value: "" } }));
  await expect(restore(url, backup)).rejects.toThrow("is not empty");
  expect(Object.values(rowsIn(await backUp(url))).flat()).toEqual([{ name: "mine", value: "" }]);
  sql(url, "DELETE FROM Secret");
  expect((await restore(url, backup)).Study).toBe(1);
});

test("a later version restores the rows first, and then migrates them", async () => {
  const url = scratchDatabase();
  const change = `ALTER TABLE "Study" RENAME COLUMN "title" TO "name"; UPDATE "Study" SET "name" = upper("name")`;
  await restore(url, backup, {
    migrations: [...readMigrations(DIALECT), { name: "later", sql: change, checksum: "" }],
  });
  expect(sql(url, "SELECT name FROM Study")).toEqual([{ name: "A SMALL STUDY, MENDED" }]);
  await expect(openDatabase(url)).rejects.toThrow("newer or different version");
});

test("the commands write a private file, overwrite nothing, and leave nothing behind when they fail", {
  tags: "slow",
}, () => {
  const cwd = scratchFolder();
  const counts = "1 study, 9 participants, 22 answers and 1 researcher.\n";
  expect(xrl(["backup", "copy.gz"], { cwd }).stderr).toBe(`Backed up ${counts}`);
  expect(statSync(join(cwd, "copy.gz")).mode & 0o077).toBe(0);
  expect(xrl(["backup", "copy.gz"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect(xrl(["backup", "other.gz", "--data-dir", "typo"], { cwd }).stderr).toMatch(
    /^error: There is no database/,
  );
  expect(readdirSync(cwd)).toEqual(["copy.gz"]);
  expect(xrl(["restore", "typo.gz", "--data-dir", "new"], { cwd }).stderr).toMatch(
    /^error: Cannot read.*no such file/,
  );
  expect(existsSync(join(cwd, "new"))).toBe(false);
  expect(xrl(["restore", "-"], { input: backup, env: { DATABASE_URL: scratchDatabase() } }).stderr).toBe(
    `Restored ${counts}`,
  );
});
