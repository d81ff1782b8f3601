import { expect, test } from "vitest";
import { questionLabel } from "#lib/core/analysis/list-measures.ts";
import { inOneShape } from "#lib/core/analysis/select-sample.ts";
import { nameAcrossVersions } from "#lib/core/records/name-across-versions.ts";
import { responseRows } from "#lib/core/records/response-rows.ts";
import { checkSource, sourceOf, withStep } from "./check/check.ts";

async function versionOf(number, questions) {
  return { ...(await checkSource(sourceOf(withStep({ questions })))).sound.plan, number };
}

function labelsIn(version) {
  const answers = [version.screens[0].questions.map(({ id }) => ({ question: id, value: "1" }))];
  const taken = { version, assignment: { order: [0], labels: {} } };
  return responseRows({ participant: "p" }, taken, { answers }).map((row) =>
    questionLabel([inOneShape(row)]),
  );
}

const rating = (id, name) => ({ id, name, type: "likert", prompt: "Good?" });

test("results call a question or a row by its name, and else by its id", async () => {
  const rows = [
    { id: "easy", name: "Ease", prompt: "Easy" },
    { id: "fun", prompt: "Fun" },
  ];
  const grid = { id: "grid", name: "Views", type: "matrix", prompt: "Agree?", rows };
  const version = await versionOf(1, [rating("q1", "Trust"), rating("self-doubt"), grid]);
  expect(labelsIn(version)).toEqual(["Trust", "Self doubt", "Ease", "Views: Fun"]);
});

test("pooled versions use the latest name, and two questions of one name are told apart", async () => {
  const [first] = nameAcrossVersions([
    await versionOf(1, [rating("a", "Trst"), rating("b"), rating("c")]),
    await versionOf(2, [rating("a", "Trust"), rating("b", "Ease"), rating("c", "Ease")]),
  ]);
  expect(labelsIn(first)).toEqual(["Trust", "Ease (b)", "Ease (c)"]);
});
