import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { analyze } from "#lib/core/analysis/analyze.ts";
import { fitMixedModel } from "#lib/core/analysis/fit-mixed-model.ts";
import { inOneShape, reachedEnd } from "#lib/core/analysis/select-sample.ts";
import { db, plainSql } from "#lib/server/db/client.ts";
import { exportRows } from "#lib/server/exports/export-csv.ts";
import { addSimulated } from "#lib/server/results/add-simulated.ts";
import { loadResponses } from "#lib/server/results/load-responses.ts";
import { pacer } from "#lib/server/results/pacer.ts";
import { streamParticipants } from "#lib/server/results/read-participants.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { asking, number, twoByTwo, yesNo } from "#tests/support/designs.ts";
import { csvOf, select } from "#tests/support/results.ts";
import { publish } from "#tests/support/study.ts";

useFreshDatabase();

const scope = { kind: "simulated" };

test("compact rows are the export's rows, and give the same analysis; its lines are its cells", async () => {
  const items = Array.from({ length: 4 }, (_, index) => ({
    id: `q${index}`,
    answer: index % 2 ? "Yes" : "No",
  }));
  const questions = [yesNo("guess", { credit: 1 })];
  await publish({
    ...twoByTwo,
    steps: [
      asking("about", [yesNo("played"), number("years", { when: { question: "played", is: "Yes" } })]),
      ...["pre", "post"].map((phase) => asking(phase, questions, { factors: { phase }, items })),
    ],
    analysis: {
      measures: [{ id: "gain", of: "accuracy", where: { phase: "post" }, minus: { phase: "pre" } }],
    },
  });
  for (const seed of [1, 2]) {
    await addSimulated({ studyId: "small", participants: 24, dropout: 0.3, seed });
    await db().participant.updateMany({
      where: { id: { endsWith: `${seed}` } },
      data: { exclusionReason: "Test" },
    });
    const selection = await select(scope);
    const records = [];
    for await (const batch of streamParticipants(selection)) records.push(...batch);
    const cells = [];
    for await (const batch of exportRows(selection, { shape: "long" }).batches) cells.push(...batch);
    expect(parse(await csvOf({}, scope)).slice(1)).toEqual(cells);
    const compact = await loadResponses(selection);
    const finishers = records
      .filter(({ entry }) => reachedEnd(entry))
      .sort((a, b) => a.id.localeCompare(b.id));
    expect(compact.rows.map(inOneShape)).toEqual(finishers.flatMap(({ rows }) => rows.map(inOneShape)));
    const { design, plan, kind } = selection;
    const whole = {
      design,
      plan,
      kind,
      rows: records.flatMap(({ rows }) => rows),
      roster: records.map(({ entry }) => entry),
    };
    expect(analyze(compact)).toEqual(analyze(whole));
    expect(fitMixedModel(compact)).toEqual(fitMixedModel(whole));
  }
});

test("rows that are stored in bulk are those that Prisma stores, and are quoted as csv-stringify does", async () => {
  await publish({ ...twoByTwo, steps: [asking("about", [{ id: "why", type: "text", prompt: "Why?" }])] });
  await addSimulated({ studyId: "small", participants: 2 });
  const [first, second] = await db().participant.findMany({ orderBy: { id: "asc" } });
  const unit = fc.constantFrom(..."a5 ,\"\r\n=-'\\|%\0é😀", "\ud800", "null", "1e3");
  const given = fc.record({
    value: fc.string({ unit, maxLength: 6 }),
    responseMs: fc.nat(),
    savedAt: fc.date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true }),
    timedOut: fc.constantFrom(true, null, undefined),
  });
  await fc.assert(
    fc.asyncProperty(given, async (answer) => {
      const row = { position: 0, question: "why", hiddenMs: 0, ...answer };
      await db().answer.deleteMany();
      await db().answer.createMany({ data: [{ participantId: first.id, ...row }] });
      await plainSql().insert("Answer", [{ participantId: second.id, ...row }]);
      // Found by its time, which SQLite compares as text.
      const stored = await db().answer.findMany({
        where: { savedAt: answer.savedAt },
        omit: { participantId: true },
      });
      expect(stored).toEqual([stored[0], stored[0]]);
      const file = await csvOf({}, scope);
      expect(stringify(parse(file), { record_delimiter: "windows", quoted_match: /[\r\n]/ })).toBe(file);
    }),
    { seed: 17, numRuns: 30 },
  );
});

test("paced work rests, and is shared only by those who asked before it began", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const paced = pacer({ restFactor: 9, longestRestMs: 5000 });
  const start = Date.now();
  const ask = (ms, key = "a") =>
    paced(key, async () => {
      const began = Date.now() - start;
      await new Promise((resolve) => setTimeout(resolve, ms));
      if (ms === 7) throw new Error("Failed.");
      return began;
    });
  const asked = [ask(100)];
  await vi.advanceTimersByTimeAsync(50);
  asked.push(
    ask(2000),
    ask(2000),
    ask(7, "b").catch(() => ask(1, "b")),
  );
  await vi.advanceTimersByTimeAsync(1000);
  asked.push(ask(1));
  await vi.advanceTimersByTimeAsync(20_000);
  asked.push(ask(1));
  await vi.advanceTimersByTimeAsync(1);
  expect(await Promise.all(asked)).toEqual([0, 1000, 1000, 120, 8000, 21_050]);
});
