import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkStudy } from "#lib/core/study/check/check-study.ts";
import { findInUploads } from "#lib/server/assets/uploads.ts";
import { db } from "#lib/server/db/client.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { sideQuestion, smallStudy } from "#tests/support/study.ts";
import { scratchFolder, xrl } from "#tests/support/xrl.ts";

useFreshDatabase();

function inScratchFolder() {
  const cwd = scratchFolder();
  const env = { XRL_PUBLIC_URL: "https://study.example.org" };
  return { cwd, study: (...args) => xrl(["study", ...args], { cwd, env }) };
}

test("init names the study after its file and overwrites nothing; check points at each mistake", {
  tags: "slow",
}, () => {
  const { cwd, study } = inScratchFolder();
  expect(study("init", "lab/Étude 2.yaml").status).toBe(0);
  const path = join(cwd, "lab/Étude 2.yaml");
  const source = readFileSync(path, "utf8");
  expect(source).toContain("\nid: etude-2\n");
  expect(existsSync(join(cwd, "lab", /\$schema=(.*)/.exec(source)[1]))).toBe(true);

  const broken = source.replace("seed: 1", "sed: 1");
  writeFileSync(path, broken);
  expect(study("init", path)).toMatchObject({ status: 1, stderr: expect.stringContaining("already exists") });
  const line = broken.split("\n").indexOf("sed: 1") + 1;
  expect(study("check", path)).toMatchObject({
    status: 1,
    stdout: `${path}:${line}:1: error: sed: Unknown key. Did you mean "seed"?\n${path}: 1 error, 0 warnings.\n`,
  });
  expect(study("publish", path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Nothing was published"),
  });
  expect(JSON.parse(study("check", "none.yaml", "--json").stdout)).toMatchObject({
    format: "xrl-check/1",
    ok: false,
    problems: [{ message: expect.stringContaining("Cannot read none.yaml") }],
  });
});

test("publish stores the files and logs it; a Windows copy is the same version; a closed study stays closed", {
  tags: "slow",
}, async () => {
  const { cwd, study } = inScratchFolder();
  study("init", "robots.yaml", "--template", "pictures");
  expect(study("publish", "robots.yaml").stdout).toContain(
    "version 1 of robots.\nParticipants:  https://study.example.org/s/robots\n",
  );
  const source = readFileSync(join(cwd, "robots.yaml"), "utf8");
  expect((await checkStudy({ source, findFile: findInUploads("robots") })).problems).toEqual([]);

  study("close", "robots");
  writeFileSync(
    join(cwd, "robots.yaml"),
    `\uFEFF${source.replaceAll("\n", "\r\n").replaceAll("file: pictures/", "file: pictures\\")}`,
  );
  expect(study("publish", "robots.yaml")).toMatchObject({
    stdout: expect.stringContaining("Nothing has changed since version 1"),
    stderr: expect.stringContaining("The study is closed"),
  });
  expect(JSON.parse(study("list", "--json").stdout).studies).toMatchObject([
    { id: "robots", state: "closed", version: 1, completed: 0 },
  ]);
  expect(await db().activity.findMany({ orderBy: { id: "asc" } })).toMatchObject([
    { action: "published", detail: "version 1" },
    { action: "closed" },
  ]);
});

test("audit fails on a shortcut until it has a reason, and publish tells of it", { tags: "slow" }, () => {
  const { cwd, study } = inScratchFolder();
  const items = Array.from({ length: 10 }, (_, index) =>
    index % 2 ? { passage: "A long passage", answer: "Left" } : { passage: "Short", answer: "Right" },
  );
  const steps = [{ id: "task", title: "Look", questions: [sideQuestion], items }];
  const write = (acceptedCues) =>
    writeFileSync(join(cwd, "s.json"), JSON.stringify(smallStudy({ steps, acceptedCues })));
  write([]);
  expect(study("audit", "s.json")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Shortcut [text]"),
  });
  expect(study("publish", "s.json")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Shortcut [text]"),
  });
  write([{ cue: "text", reason: "Meant." }]);
  const { status, stdout } = study("audit", "s.json", "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { format: "xrl-audit/1", findings: [{ cue: "text", reason: "Meant." }] },
  ]);
});
