import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { verifyPassword } from "better-auth/crypto";
import { afterEach, describe, expect, test } from "vitest";
import { sha256 } from "#lib/core/common/sha256.ts";
import { serveAsset } from "#lib/server/assets/serve-asset.ts";
import { closeDatabase, db } from "#lib/server/db/client.ts";
import { readMigrations } from "#lib/server/db/migrations.ts";
import { openDatabase } from "#lib/server/db/open-database.ts";
import { readEarlierDraft } from "#lib/server/drafts/earlier-drafts.ts";
import { saveDraft } from "#lib/server/drafts/save-draft.ts";
import { finish } from "#lib/server/participation/finish.ts";
import { backUp, restore, rowsIn } from "#tests/support/backups.ts";
import { scratchDatabase } from "#tests/support/database.ts";
import { exportedAnswers, SAMPLE_RESEARCHER, sampleToken } from "#tests/support/sample-data.ts";
import { join as joinStudy } from "#tests/support/study.ts";

const RELEASE = "tests/fixtures/releases/0.1.0";

afterEach(closeDatabase);

// A larger site of each release is in tests/browser/releases.spec.ts.
describe("the small site that version 0.1.0 made", () => {
  const read = (name) => readFileSync(join(RELEASE, name));
  const { postgresqlChecksums, answers } = JSON.parse(read("expected.json"));

  async function expectWhole(url) {
    await openDatabase(url);
    expect(rowsIn(await backUp(url))).toMatchObject(rowsIn(read("xrl.backup.gz")));
    expect(await exportedAnswers()).toEqual(answers);

    const { id: studyId, draft: base } = await db().study.findFirstOrThrow();
    await saveDraft({ studyId, base, source: `${base}# Edited\n` });
    expect(await readEarlierDraft(studyId, "1")).toEqual({ source: base });

    const { password: hash } = await db().account.findFirstOrThrow();
    expect(await verifyPassword({ hash, password: SAMPLE_RESEARCHER.password })).toBe(true);

    const { view, answer, token } = await joinStudy({ token: sampleToken("halfway") });
    expect(view.progress).toBe(1);
    const picture = view.screens[0].stimuli[0].url.split("/").pop();
    expect(sha256(await (await serveAsset({ hash: picture, range: null })).text())).toBe(picture);
    await answer(1, [0]);
    await answer(2, ["Back again"]);
    expect((await finish({ token })).ending.code).toMatch(/^\w{8}$/);
  }

  test("its database opens whole, and a participant goes on where they were", async () => {
    const url = scratchDatabase("sqlite");
    writeFileSync(url.slice("file:".length), gunzipSync(read("xrl.db.gz")));
    await expectWhole(url);
  });

  test("its backup restores whole", async () => {
    const url = scratchDatabase();
    await restore(url, read("xrl.backup.gz"));
    await expectWhole(url);
  });

  test("its PostgreSQL migrations are unchanged", () => {
    const checksums = readMigrations("postgresql").map(({ checksum }) => checksum);
    expect(checksums.slice(0, postgresqlChecksums.length)).toEqual(postgresqlChecksums);
  });
});
