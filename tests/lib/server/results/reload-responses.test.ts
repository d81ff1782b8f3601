import fc from "fast-check";
import { expect, test } from "vitest";
import { inOneShape } from "#lib/core/analysis/select-sample.ts";
import { db } from "#lib/server/db/client.ts";
import { withdraw } from "#lib/server/participation/withdraw.ts";
import { addSimulated } from "#lib/server/results/add-simulated.ts";
import { loadResponses, reloadResponses } from "#lib/server/results/load-responses.ts";
import { removeSimulated } from "#lib/server/results/remove-simulated.ts";
import { setExclusion } from "#lib/server/results/set-exclusion.ts";
import { useFreshDatabase } from "#tests/support/database.ts";
import { finisher, select } from "#tests/support/results.ts";
import { join, publish } from "#tests/support/study.ts";

useFreshDatabase();

const study = { actor: "command-line", studyId: "small" };
const spelledOut = (input) => ({ ...input, rows: input.rows.map(inOneShape) });

async function reloadAsIfAnew(scope) {
  const reloaded = await reloadResponses(await select(scope));
  expect(spelledOut(reloaded)).toEqual(spelledOut(await loadResponses(await select(scope))));
  return reloaded;
}

test("whatever happens between two looks, the second gives what a first would", async () => {
  await publish();
  const people = [await finisher(), await finisher()];
  let edits = 0;
  const someone = async (pick) => {
    const all = await db().participant.findMany({ orderBy: { consentedAt: "asc" } });
    return all[pick % all.length].id;
  };
  const changes = {
    finish: async () => people.push(await finisher()),
    start: async () => people.push(await join()),
    withdraw: (pick) => withdraw(people[pick % people.length]),
    exclude: async (pick) => setExclusion({ ...study, participantId: await someone(pick), reason: "Test" }),
    include: async (pick) => setExclusion({ ...study, participantId: await someone(pick), reason: null }),
    markAsTest: async (pick) =>
      db().participant.update({ where: { id: await someone(pick) }, data: { kind: "preview" } }),
    republish: () => publish({ conditions: [{ id: "alpha", name: `Alpha ${edits++}` }, { id: "beta" }] }),
  };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(changes)), fc.nat(), async (change, pick) => {
      await changes[change](pick);
      await reloadAsIfAnew({ version: "all" });
    }),
    { seed: 17, numRuns: 60, endOnFailure: true },
  );
});

test("the unchanged are not read again, but a new simulation with their ids is", async () => {
  await publish();
  const scope = { kind: "simulated" };
  await addSimulated({ ...study, participants: 6, seed: 1 });
  const first = await reloadAsIfAnew(scope);
  expect((await reloadAsIfAnew(scope)).rows[0]).toBe(first.rows[0]);

  await removeSimulated(study);
  await addSimulated({ ...study, participants: 6, seed: 2 });
  const second = await reloadAsIfAnew(scope);
  expect(second.roster).toEqual(first.roster);
  expect(spelledOut(second).rows).not.toEqual(spelledOut(first).rows);
});

test("a changed code shows at once", async () => {
  const rubric = [{ id: "goal", prompt: "Is the goal named?", levels: ["No", "Yes"] }];
  const questions = [{ id: "why", type: "text", prompt: "Why?", rubric }];
  await publish({ steps: [{ id: "task", title: "Explain", perCondition: true, questions }] });
  await addSimulated({ ...study, participants: 2 });
  for (const level of [0, 1]) {
    await db().code.updateMany({ data: { level } });
    const { rows } = await reloadAsIfAnew({ kind: "simulated" });
    const coded = rows.filter(({ measure }) => measure === "goal");
    expect(new Set(coded.map(({ answer }) => answer))).toEqual(new Set([String(level)]));
  }
});
