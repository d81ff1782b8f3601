import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { parseScope } from "#lib/core/records/scope.ts";
import { cellsOf } from "#lib/core/study/design.ts";
import { studyFileSchema } from "#lib/core/study/file/schema.ts";
import { traceCells } from "#lib/core/study/trace-across-versions.ts";
import { plainSql } from "#lib/server/db/client.ts";
import { countPlaces } from "#lib/server/participation/find-place.ts";
import { judgeAhead, takeStudyCensus } from "#lib/server/participation/take-census.ts";
import { auditRepublishing } from "#lib/server/recruitment/audit-republishing.ts";
import { listPayments } from "#lib/server/recruitment/list-payments.ts";
import { countStudy } from "#lib/server/recruitment/summarise-studies.ts";
import { countParticipants, describeOtherRules } from "#lib/server/results/count-participants.ts";
import { listParticipants } from "#lib/server/results/list-participants.ts";
import { chooseScope, listSamples } from "#lib/server/results/list-samples.ts";
import { findVersion } from "#lib/server/versions/load-version.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { analysisOf, exportedRows, finisher, select } from "#tests/support/results.ts";
import { join, publish, smallStudy } from "#tests/support/study.ts";
import { scratchFolder, xrl } from "#tests/support/xrl.ts";

useFreshDatabase();

const guided = (...ids) => ids.map((id, index) => ({ id, guide: `Guide ${index}` }));
const between = (changes = {}, targetPerCell = 2) => ({
  design: { type: "between" },
  conditions: guided("alpha", "beta"),
  recruitment: { targetPerCell },
  ...changes,
});
const definitionOf = (changes) => studyFileSchema.parse(smallStudy(changes));

async function places() {
  const counted = await countPlaces(plainSql(), await findVersion({ studyId: "small" }), new Date());
  return Object.fromEntries(counted.map(({ cell, held }) => [cell.id, held.reduce((a, b) => a + b)]));
}

async function finishers(count) {
  for (let done = 0; done < count; done++) await finisher();
}

async function hurrier() {
  const { view, answer } = await join();
  for (const position of view.screens.keys()) await answer(position, [0], { responseMs: 200 });
}

describe("a cell whose id changes", () => {
  test("keeps its count, in places and in results", async () => {
    await publish(between());
    await finishers(4);
    const renamed = between({ conditions: guided("alpha", "gamma") });
    expect(await auditRepublishing(definitionOf(renamed))).toEqual([]);
    await publish(renamed);
    expect(await places()).toEqual({ alpha: 2, gamma: 2 });
    expect((await join()).view.ending.title).toBe("This study is full");

    await publish(between({ conditions: guided("alpha", "gamma") }, 3));
    await finishers(2);
    const { conditions, items } = await analysisOf({ version: "all" });
    expect(conditions).toEqual(["alpha", "gamma"]);
    expect(items).toHaveLength(4);
    const exported = await exportedRows({ shape: "wide" }, { version: "all" });
    expect(exported.filter(({ cell }) => cell === "gamma")).toHaveLength(3);
    const { cells } = await countParticipants(await select({ version: 3 }));
    expect(cells.map(({ name, completed }) => [name, completed])).toEqual([
      ["alpha", 3],
      ["gamma", 3],
    ]);
  });

  test("keeps it as a group of a mixed design", async () => {
    const mixed = (first) => ({
      conditions: guided("a", "b", "c"),
      design: {
        type: "mixed",
        groups: [
          { id: first, conditions: ["a", "b"] },
          { id: "two", conditions: ["a", "c"] },
        ],
      },
    });
    await publish(mixed("one"));
    await finishers(2);
    await publish(mixed("first"));
    expect(await places()).toEqual({ first: 1, two: 1 });
  });

  test("is warned of if what it shows changes too, and has its count back with its id", async () => {
    await publish(between());
    await finishers(4);
    const replaced = (id) => between({ conditions: [...guided("alpha"), { id, guide: "Another guide" }] });
    expect(await auditRepublishing(definitionOf(replaced("gamma")))).toMatchObject([
      { severity: "warning", message: expect.stringMatching(/"beta" has 2 participants.*starts at 0/) },
    ]);
    expect(await auditRepublishing(definitionOf({ design: { type: "within" } }))).toHaveLength(2);
    await publish(replaced("gamma"));
    const { cells } = await countParticipants(await select());
    expect(cells.at(-1)).toMatchObject({ name: "beta (until version 1)", completed: 2, target: null });
    await finisher();
    await publish(replaced("beta"));
    expect(await places()).toEqual({ alpha: 2, beta: 3 });
  });

  test("is followed through any renaming, swapping and reordering", () => {
    const naming = fc.shuffledSubarray(["a", "b", "c", "d", "e"], { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(fc.tuple(naming, fc.boolean()), { minLength: 2, maxLength: 5 }), (history) => {
        const versions = history.map(([ids, isReversed], index) => {
          const conditions = isReversed ? guided(...ids).reverse() : guided(...ids);
          const definition = definitionOf(between({ conditions }));
          return { number: index + 1, definition, design: { cells: cellsOf(definition) } };
        });
        const latestId = traceCells(versions);
        for (const [index, [ids]] of history.entries())
          expect(ids.map((id) => latestId(versions[index], id))).toEqual(history.at(-1)[0]);
      }),
    );
  });
});

describe("whom the plan leaves out", () => {
  const analysis = { exclude: { fasterThanSeconds: 1 } };

  test("frees their place, is still paid, and is counted alike everywhere", async () => {
    await publish(between({ analysis }));
    await finishers(3);
    await hurrier();
    expect(Object.values(await places()).sort()).toEqual([1, 2]);
    const counts = await countParticipants(await select());
    expect(counts).toMatchObject({ started: 4, analysed: 3, statuses: { completed: 4 } });
    expect(counts.cells.map(({ completed, leftOut }) => [completed, leftOut]).sort()).toEqual([
      [1, 1],
      [2, 0],
    ]);
    expect((await analysisOf()).flow.analysed).toBe(3);
    expect(await countStudy("small")).toEqual({ began: 4, completed: 4, analysed: 3 });
    expect((await listPayments({ studyId: "small" })).map(({ advice }) => advice)).toEqual(
      Array(4).fill("approve"),
    );
    await finisher();
    expect(await places()).toEqual({ alpha: 2, beta: 2 });
    expect((await join()).view.ending.title).toBe("This study is full");
  });

  test("is warned of when a new rule frees places, and results by the old rules say so", async () => {
    await publish(between());
    await finishers(2);
    await hurrier();
    await hurrier();
    expect(describeOtherRules(await select())).toBeNull();
    const audit = (...study) => auditRepublishing(definitionOf(between(...study)));
    expect(await audit({ analysis })).toMatchObject([
      { severity: "warning", message: expect.stringContaining("frees 2 places") },
    ]);
    expect(await audit({ analysis }, 1)).toEqual([]);
    expect(await audit({ analysis: { exclude: { fasterThanSeconds: 0.1 } } })).toEqual([]);
    await publish(between({ analysis }));
    expect(await audit({ analysis }, 3)).toEqual([]);
    expect(describeOtherRules(await select({ version: 1 }))).toMatch(
      /rules of version 1. Version 2 has other/,
    );
    expect(describeOtherRules(await select({ version: "all" }))).toBeNull();
  });

  test("is judged ahead, so that the count under the write lock reads no answers", async () => {
    const censusReadsAnswers = async () => {
      const query = vi.fn((...statement) => plainSql().query(...statement));
      const census = await takeStudyCensus({ query }, await findVersion({ studyId: "small" }), new Date());
      expect(census.analysed).toBe(1);
      return query.mock.calls.some(([parts]) => parts.join("").includes('"Answer"'));
    };
    await publish();
    await finisher();
    await hurrier();
    await publish({ analysis });
    expect(await censusReadsAnswers()).toBe(true);
    await publish({ analysis: { exclude: { fasterThanSeconds: 0.9 } } });
    await judgeAhead(plainSql(), "small");
    expect(await censusReadsAnswers()).toBe(false);
  });

  test("follows the rules of the current version, also when many ask at once", async () => {
    await publish();
    await finisher();
    await hurrier();
    await publish({ analysis });
    expect(await Promise.all([places(), places(), places()])).toEqual(Array(3).fill({ all: 1 }));
    await publish({ analysis: { exclude: { fasterThanSeconds: 0.1 } } });
    expect(await places()).toEqual({ all: 2 });
  });
});

test("the command names those whom a new target leaves out of an export, and warns of a cell that would start again", async () => {
  await publish(between());
  await finishers(2);
  await publish(between({}, 3));
  expect(xrl(["export", "small"]).stderr).toContain("version 1 has 2 more; --pooled adds them");
  const file = `${scratchFolder()}/small.json`;
  writeFileSync(
    file,
    JSON.stringify(smallStudy(between({ conditions: [...guided("alpha"), { id: "gamma" }] }))),
  );
  expect(xrl(["study", "publish", file]).stderr).toContain('The cell "beta" has 1 participant');
});

test("results open on everyone who took the same experiment", async () => {
  const opensOn = async () => (await chooseScope(await listSamples("small"), { studyId: "small" })).version;
  await publish(between());
  await finishers(2);
  await publish(between({ conditions: guided("alpha", "gamma") }, 3));
  expect(await opensOn()).toBe("all");

  const changed = (target) => between({ analysis: { primary: "accuracy" } }, target);
  await publish(changed(3));
  expect(await opensOn()).toBe("1-2");
  await finisher();
  expect(await opensOn()).toBe(3);
  await publish(changed(4));
  await finisher();
  const selection = await select(parseScope("small", { version: await opensOn() }));
  expect(selection).toMatchObject({ version: "3-4", poolingNote: null });
  expect((await countParticipants(selection)).started).toBe(2);
});

test.each([
  [30, 5, "abandoned", "return", 0],
  [5, 30, "in-progress", "wait", 1],
])("a wait changed from %i to %i minutes holds everywhere", async (before, after, status, advice, held) => {
  await publish({ recruitment: { abandonAfterMinutes: before } });
  await join({ now: new Date(Date.now() - 10 * 60_000) });
  await publish({ recruitment: { abandonAfterMinutes: after } });
  for (const version of [1, "all"]) {
    const selection = await select({ version });
    expect((await countParticipants(selection)).statuses[status]).toBe(1);
    expect((await listParticipants(selection)).lines).toMatchObject([{ status }]);
    expect(await exportedRows({ shape: "wide" }, { version })).toMatchObject([{ status }]);
  }
  expect(await listPayments({ studyId: "small" })).toMatchObject([{ advice }]);
  expect(await places()).toEqual({ all: held });
});
