// What needs a site is in tests/browser/releases.spec.ts.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { askCommand } from "./ask.ts";
import { CORRECTIONS } from "./corrections.ts";
import { brokenPromises, nameOf } from "./differences.ts";
import { readOutput } from "./read-output.ts";
import { CHECKSUMS, listChecksums, RELEASES, sha256, writeFiles } from "./samples.ts";

/** Of each release's list of checksums. Add a line for a new release, and never change one. */
const SEALS = { "0.1.0": "93dff083cf18cbf6bbdc83fe87bd5ea883af05417d42cce53617392ff51782a8" };

describe.each(RELEASES)("release $version", ({ version, folder, read }) => {
  const files = read("files");
  const lists = read("commands");
  let cwd = "";
  beforeAll(() => {
    cwd = mkdtempSync(join(tmpdir(), "xrl-release-"));
    writeFiles(cwd, files);
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  test("no sample is edited, added or taken away", () => {
    const checksums = readFileSync(join(folder, CHECKSUMS), "utf8");
    expect(listChecksums(folder)).toBe(checksums);
    expect(sha256(checksums)).toBe(SEALS[version]);
  });

  test("its migrations are unchanged", () => {
    const migrations = Object.keys(files).filter((name) => name.startsWith("migrations/"));
    expect(migrations).not.toEqual([]);
    for (const name of migrations)
      expect(readFileSync(join("prisma", name), "utf8").replaceAll("\r\n", "\n"), name).toBe(files[name]);
  });

  test("each correction changes something that it printed", () => {
    const { commands, requests } = read("site");
    const kept = [...lists.flat(), ...commands, ...requests];
    for (const { outputs, correct, reason } of CORRECTIONS.filter((each) => each.version === version)) {
      const changed = kept.filter(({ question, answer }) => {
        if (!outputs.test(nameOf(question))) return false;
        const { body } = readOutput(question, answer);
        const before = JSON.stringify(body);
        correct(body);
        return JSON.stringify(body) !== before;
      });
      expect(changed.length, reason).toBeGreaterThan(0);
    }
  });

  for (const list of lists) {
    test.concurrent(nameOf(list.at(-1).question), async ({ expect }) => {
      for (const kept of list)
        expect(brokenPromises(version, kept, await askCommand(kept.question, { cwd }))).toEqual([]);
    });
  }
});
