import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { analyze } from "#lib/core/analysis/analyze.ts";
import { fitMixedModel } from "#lib/core/analysis/fit-mixed-model.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import { writeReportedFigures } from "#lib/core/exchange/bundle/reported-figures.ts";
import { readResponses } from "#lib/core/exchange/import/read-responses.ts";
import { db } from "#lib/server/db/client.ts";
import { writeBundle } from "#lib/server/exports/write-bundle.ts";
import { addSimulated } from "#lib/server/results/add-simulated.ts";
import { loadVersion } from "#lib/server/versions/load-version.ts";
import { unzip } from "#tests/support/bundle.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { analysisOf, csvOf, select } from "#tests/support/results.ts";
import { inTurn, rating } from "#tests/support/rows.ts";
import { build, publish, smallStudy } from "#tests/support/study.ts";

useFreshDatabase();

const SIMULATED = { kind: "simulated" };
const CONDITIONS = [{ id: "a", name: '=A, "one"' }, { id: "b" }, { id: "c", name: "NA" }];
const STEPS = [
  ...smallStudy().steps,
  {
    id: "rate",
    title: "{label}",
    perCondition: true,
    questions: [{ id: "trust", type: "likert", prompt: "Trust?", optional: true }],
  },
  { id: "last", title: "Last", questions: [{ id: "age", type: "number", prompt: "Age?", min: 18, max: 80 }] },
];
const mixed = (...groups) => ({
  type: "mixed",
  groups: groups.map((group) => ({ id: group, conditions: [...group] })),
});
const DESIGNS = [
  { type: "within" },
  { type: "between" },
  mixed("ab", "ac"),
  mixed("abc", "a"),
  mixed("ab", "c"),
];
const studyWith = (design) => ({ conditions: CONDITIONS, steps: STEPS, design });

function edited(csv, edit) {
  return Papa.unparse(Papa.parse(csv, { header: true, skipEmptyLines: true }).data.map(edit));
}
const withoutDesign = (csv) => edited(csv, ({ design: _, ...row }) => row);

async function simulate(changes = {}, participants = 4) {
  await publish(changes);
  await addSimulated({ studyId: "small", participants, dropout: 0 });
  return csvOf({}, SIMULATED);
}

test("a version states its factor, its cells, and where each measure is asked", async () => {
  const { design } = (await build(smallStudy(studyWith(mixed("ab", "ac"))))).content;
  expect(design).toMatchObject({
    format: "xrl-design/1",
    factors: [{ id: "condition", levels: ["a", "b", "c"], varies: "mixed" }],
    cells: [
      { id: "ab", conditions: ["a", "b"] },
      { id: "ac", conditions: ["a", "c"] },
    ],
    measures: [
      { id: "side", kind: "scored", conditions: ["a", "b", "c"] },
      { id: "trust", kind: "rating", conditions: ["a", "b", "c"] },
      { id: "age", kind: "number", conditions: [""] },
    ],
  });
});

test("a version stored with no design gets it when read, and stays current when published again", async () => {
  const { design, audit: _, ...content } = (await build(smallStudy())).content;
  const stored = JSON.stringify(content);
  await db().study.create({ data: { id: "small", title: "Old", draft: "", currentVersion: 1 } });
  await db().studyVersion.create({
    data: {
      id: "old",
      studyId: "small",
      number: 1,
      content: stored,
      contentHash: sha256(stored),
      source: "",
    },
  });
  expect((await loadVersion("old")).design).toEqual(design);
  expect(await publish()).toMatchObject({ versionId: "old", isNew: false });
  const { versionId } = await publish({ title: "Another" });
  const row = await db().studyVersion.findUnique({ where: { id: versionId } });
  expect(JSON.parse(row.content).design).toEqual(design);
});

test("the analysis follows the design that it is given, where the rows suggest another", () => {
  const rows = inTurn({ a: [1, 2, 4, 3, 5, 2, 6], b: [2, 4, 5, 6, 5, 1, 3], c: [3, 3, 7] }, rating);
  const inferred = readResponses({ file: Papa.unparse(rows) }).design;
  const within = { ...inferred, factors: [{ ...inferred.factors[0], varies: "within" }] };
  expect(analyze({ rows, design: inferred }).measures[0]).toMatchObject({ design: "mixed", omnibus: null });
  expect(analyze({ rows, design: within }).measures[0]).toMatchObject({
    design: "within",
    omnibus: { parametric: { test: "repeated-anova", n: 3 } },
  });
});

test("pooled versions have the cells of them all, and keep changed measures apart", async () => {
  const trust = { ...STEPS[1], questions: [{ ...STEPS[1].questions[0], points: 7 }] };
  await publish({ steps: [STEPS[1]] });
  await publish({ steps: [trust], design: { type: "between" } });
  const { factors, cells, measures } = (await select({ version: "all" })).design;
  expect(factors[0].varies).toBe("mixed");
  expect(cells.map(({ conditions }) => conditions)).toEqual([["alpha", "beta"], ["alpha"], ["beta"]]);
  expect(measures.map(({ id }) => id)).toEqual(["trust@v1", "trust@v2"]);
});

describe("the long export", () => {
  test("carries the design in its first row, and says so when read", async () => {
    const csv = await simulate();
    const [header, first, second] = Papa.parse(csv).data.map(
      (row, _, [names]) => row[names.indexOf("design")],
    );
    expect([header, JSON.parse(first).format, second]).toEqual(["design", "xrl-design/1", ""]);
    expect(readResponses({ file: csv }).report.design).toEqual({
      inferred: false,
      description: "The file carries its study's design: 2 conditions, within participants.",
    });
    expect(readResponses({ file: withoutDesign(csv) }).report.design).toEqual({
      inferred: true,
      description: expect.stringMatching(/inferred .*: 2 conditions, within participants\.$/),
    });
  });

  test("is not held to a design that its rows contradict, and refuses a damaged one", async () => {
    const csv = await simulate();
    const renamed = edited(csv, (row) => ({ ...row, condition: row.condition.replace("beta", "gamma") }));
    const { design, report } = readResponses({ file: renamed });
    expect(design.factors[0].levels).toEqual(["alpha", "gamma"]);
    expect(report.warnings).toEqual([expect.stringContaining("fit no cell of the design")]);
    const cut = edited(csv, (row) => ({ ...row, design: row.design.slice(0, 40) }));
    expect(() => readResponses({ file: cut })).toThrow(/not a design.*Empty the cell/);
  });

  test("keeps the design within a spreadsheet's cell, however many questions there are", async () => {
    const steps = Array.from({ length: 50 }, (_, step) => ({
      ...STEPS[1],
      id: `s${step}`,
      questions: Array.from({ length: 12 }, (_, n) => ({
        id: `q${step}-${n}`,
        type: "likert",
        prompt: "So?",
      })),
    }));
    const csv = await simulate({ steps }, 1);
    expect(JSON.stringify((await select()).design).length).toBeGreaterThan(32_767);
    expect(Papa.parse(csv).data[1].at(-1).length).toBeLessThan(32_767);
    const { design, report } = readResponses({ file: csv });
    expect([design.measures.length, report.design.inferred]).toEqual([600, false]);
  });
});

test("the page, the export and the zip agree, and an export with no design gives the same figures", async () => {
  let studies = 0;
  const version = fc.record({
    design: fc.constantFrom(...DESIGNS),
    participants: fc.integer({ min: 1, max: 9 }),
    dropout: fc.constantFrom(0, 0.3),
    seed: fc.nat(1000),
  });
  const agree = async (versions) => {
    const studyId = `study-${studies++}`;
    for (const { design, audit: _, ...simulation } of versions) {
      await publish({ id: studyId, ...studyWith(design), analysis: { primary: "trust" } });
      await addSimulated({ studyId, ...simulation });
    }
    const scope = { studyId, version: "all", ...SIMULATED };
    const page = await analysisOf(scope);
    const csv = await csvOf({}, scope);
    const read = readResponses({ file: csv });
    expect(read.report.design.inferred).toBe(false);
    expect(analyze(read)).toEqual(page);
    expect(analyze(readResponses({ file: withoutDesign(csv) })).measures).toEqual(page.measures);

    const zip = unzip(await buffer(writeBundle(await select(scope))));
    const manifest = JSON.parse(zip["manifest.json"]);
    expect(manifest.design).toEqual(read.design);
    expect(String(zip["analysis/reported.csv"])).toBe(writeReportedFigures(page, fitMixedModel(read)));
    expect(analyze(readResponses({ file: String(zip[manifest.data]) })).measures).toEqual(page.measures);
  };
  await fc.assert(fc.asyncProperty(fc.array(version, { minLength: 1, maxLength: 2 }), agree), {
    numRuns: 8,
    endOnFailure: true,
  });
});
