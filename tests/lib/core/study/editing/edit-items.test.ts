import { expect, test } from "vitest";
import { parse } from "yaml";
import { editDraft } from "#lib/core/study/editing/edit-draft.ts";
import { addTable, copyItem } from "#lib/core/study/editing/edit-items.ts";
import { measuresOf } from "#lib/core/study/editing/edit-plan.ts";
import { subjectsAt } from "#lib/core/study/editing/edit-tests.ts";
import { withContents } from "#lib/core/study/editing/file-contents.ts";

const SOURCE = `steps:
  - id: task
    include: trust.yaml
    questions: [{ id: verdict, type: choice, options: [a, b] }]
    items: [{ id: one, from: cases.csv, factors: { risk: "{Risk}" } }]
  - id: later
`;
const itemsAfter = (edit) => parse(editDraft(SOURCE, edit)).steps[0].items;

test("a table's columns fill the keys that they are named like", () => {
  const columns = ["Item_ID", "Image", "Right answer", "RISK", "notes"].map((title) => ({ title }));
  expect(
    itemsAfter((draft) => addTable(draft, { step: ["steps", 0], from: "more.csv", columns }))[1],
  ).toEqual({
    from: "more.csv",
    id: "{Item_ID}",
    file: "{Image}",
    answer: "{Right answer}",
    factors: { risk: "{RISK}" },
  });
});

test("a copy of an item has an id of its own", () => {
  expect(itemsAfter((draft) => copyItem(draft, ["steps", 0, "items", 0])).map(({ id }) => id)).toEqual([
    "one",
    "one-copy",
  ]);
});

test("branches and the plan can choose included questions, and levels that are in a table", () => {
  const whole = withContents(SOURCE, [
    { name: "trust.yaml", questions: [{ id: "trusts", type: "likert", scale: "trust" }] },
    { name: "cases.csv", columns: [{ title: "risk", values: ["low", "high"] }] },
  ]);
  expect(measuresOf(whole)).toEqual(expect.arrayContaining(["trusts", "trust"]));
  const values = Object.fromEntries(
    subjectsAt(whole, ["steps", 1, "when"]).map(({ id, values }) => [id, values]),
  );
  expect(values).toMatchObject({ trusts: ["1", "2", "3", "4", "5"], risk: ["low", "high"] });
});
