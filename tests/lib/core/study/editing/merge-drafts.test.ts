import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, parseDocument, stringify } from "yaml";
import { chooseAgain, mergeDrafts } from "#lib/core/study/editing/merge-drafts.ts";

const BASE = `# About the study
title:   Robots # short
seed: 007
factors:
  speed: [slow, fast]
steps:
  # First of all
  - id: intro
    title: Welcome
    questions:
      - &goal { id: goal, prompt: Where?, options: [Left, Right] }
  - id: task
    title: The task
    questions: [*goal]
    items:
      - { policy: a, count: 3 }
      - { policy: a, count: 3 }
  - id: end
    title: Thanks
`;
const edit = (...changes) => changes.reduce((text, [from, to]) => text.replace(from, to), BASE);
const merge = (mine, theirs, choose) => mergeDrafts({ base: BASE, mine, theirs }, choose);
const commentsOf = (source) => source.match(/(?<=^|\s)# .*/gm) ?? [];
const END_FIRST = [/( {2}# First[\s\S]*)( {2}- id: end\n.*\n)/, "$2$1"];

test.each([
  ["neighbouring counts", ["count: 3", "count: 4"], [/3( }\n {2}- id: end)/, "5$1"]],
  ["two keys of one line", ["Where?", "Whither?"], ["Right", "Up"]],
  ["two options", ["Left", "Down"], ["Right", "Up"]],
  ["a rename and an edit", ["id: task", "id: main"], ["The task", "Your task"]],
  ["a key's rename and an edit", ["speed:", "pace:"], ["fast]", "fast, wild]"]],
  ["a move and an edit", ["Thanks", "Bye"], END_FIRST],
  ["a comment and its value", ["# short", "# brief"], ["Robots", "Agents"]],
  ["an anchor's edit and a new alias", ["Where?", "Whither?"], ["Thanks", "Thanks\n    questions: [*goal]"]],
  ["a removal and an edit elsewhere", [/ {2}- id: end\n.*\n/, ""], ["count: 3", "count: 4"]],
])("%s combine, in either order", (_, one, other) => {
  const both = edit(one, other);
  for (const { merged, clashes } of [merge(edit(one), edit(other)), merge(edit(other), edit(one))]) {
    expect(clashes).toEqual([]);
    expect(parse(merged)).toEqual(parse(both));
    expect(commentsOf(merged).sort()).toEqual(commentsOf(both).sort());
    expect(merged).toContain("seed: 007");
    expect(merged).toContain("*goal");
  }
});

test("the authors' layout stays", () => {
  const [one, other] = [
    ["Welcome", "Hello"],
    ["Thanks", "Bye"],
  ];
  expect(merge(edit(one), edit(other)).merged).toBe(edit(one, other));
});

test("two new steps with one id are both kept, and what names mine follows it", () => {
  const { merged, clashes, renamed } = merge(
    `${BASE}  - { id: step-4, title: Mine }\nanalysis: { at: step-4 }\n`,
    `${BASE}  - { id: step-4, title: Theirs }\n`,
  );
  expect([clashes, renamed]).toEqual([[], [{ from: "step-4", to: "step-5" }]]);
  expect(parse(merged).steps.slice(3)).toEqual([
    { id: "step-4", title: "Theirs" },
    { id: "step-5", title: "Mine" },
  ]);
  expect(parse(merged).analysis.at).toBe("step-5");
});

test("two changes to one field clash once, and either can be chosen after more edits", () => {
  const sources = {
    base: BASE,
    mine: edit(["Where?", "Mine?"]),
    theirs: edit(["Where?", "Theirs?"], ["Thanks", "Bye"]),
  };
  const { merged, clashes } = mergeDrafts(sources);
  expect(clashes).toEqual([
    { name: "Step “Welcome” › Question “Mine?” › Prompt", mine: "Mine?", theirs: "Theirs?" },
  ]);
  const later = merged.replace("Robots", "Agents");
  const theirs = chooseAgain(later, sources, ["mine"], ["theirs"]);
  expect(parse(theirs)).toEqual(parse(sources.theirs.replace("Robots", "Agents")));
  expect(parse(chooseAgain(theirs, sources, ["theirs"], ["mine"]))).toEqual(parse(later));
});

test("a removal clashes with an edit of what was removed", () => {
  const [mine, theirs] = [edit([/ {2}- id: end\n.*\n/, ""]), edit(["Thanks", "Bye"])];
  expect(merge(mine, theirs)).toMatchObject({
    merged: mine,
    clashes: [{ name: "Step “Bye”", theirs: "Id: end\nTitle: Bye" }],
  });
  expect(parse(merge(mine, theirs, () => "theirs").merged)).toEqual(parse(theirs));
});

test("an alias is written out when the other side removed its anchor", () => {
  const mine = edit(["&goal ", ""], ["[*goal]", "[]"]);
  const { steps } = parse(merge(mine, edit(["Thanks", "Thanks\n    questions: [*goal]"])).merged);
  expect(steps[2].questions).toEqual(parse(BASE).steps[0].questions);
});

test("two moves combine, unless no order suits both", () => {
  const order = (mine, theirs) => {
    const [base, ...sides] = ["abcd", mine, theirs].map((letters) => stringify({ list: [...letters] }));
    const { merged, clashes } = mergeDrafts({ base, mine: sides[0], theirs: sides[1] });
    return [parse(merged).list.join(""), clashes.map(({ name }) => name)];
  };
  expect(order("bacd", "abdc")).toEqual(["badc", []]);
  expect(order("bacd", "acbd")).toEqual(["bacd", ["List › Order"]]);
});

test("broken YAML loses nothing", () => {
  const broken = ["Thanks", "[Thanks"];
  expect(merge(edit(broken), edit(["Robots", "Agents"])).merged).toBe(edit(broken, ["Robots", "Agents"]));
  const [mine, theirs] = [edit(broken), edit(["Thanks", "Bye"])];
  expect(merge(mine, theirs)).toMatchObject({ merged: mine, clashes: [{ mine, theirs }] });
  expect(merge(mine, theirs, () => "theirs").merged).toBe(theirs);
});

test.each(readdirSync("studies").filter((name) => name.endsWith(".yaml")))(
  "%s keeps its meaning and comments",
  (name) => {
    const base = readFileSync(`studies/${name}`, "utf8");
    const [mine, theirs] = [
      base.replace(/^id: .*/m, "id: mine"),
      base.replace(/^title: .*/m, "title: Theirs"),
    ];
    expect(mergeDrafts({ base, mine, theirs: base }).merged).toBe(mine);
    const { merged, clashes } = mergeDrafts({ base, mine, theirs });
    expect([parse(merged), clashes]).toEqual([{ ...parse(base), id: "mine", title: "Theirs" }, []]);
    expect(commentsOf(merged)).toEqual(commentsOf(base));
  },
);

const STEPS = [0, 1, 2, 3, 4];
const STUDY = stringify({
  steps: STEPS.map((n) => ({
    id: `s${n}`,
    title: `T${n}`,
    text: `X${n}`,
    items: [0, 1].map((item) => ({ file: `${n}-${item}.png`, alt: `A${n}${item}`, count: 1 })),
  })),
});

// Each edit leaves a mark of its own. It is made by the library alone, on a step that is found by its text.
const EDITS = {
  title: (step, mark) => step.set("title", mark),
  id: (step, mark) => step.set("id", mark),
  count0: (step, mark) => step.setIn(["items", 0, "count"], mark),
  count1: (step, mark) => step.setIn(["items", 1, "count"], mark),
  key: (step, mark) => step.set("feedback", mark),
  item: (step, mark) => step.get("items").add({ file: mark }),
  comment: (step, mark) => Object.assign(step.get("text", true), { comment: ` ${mark}` }),
  add: (step, mark, steps) => steps.splice(steps.indexOf(step) + 1, 0, parseDocument(`id: ${mark}`).contents),
  remove: (step, _, steps) => steps.splice(steps.indexOf(step), 1),
  move: (step, _, steps) => steps.unshift(...steps.splice(steps.indexOf(step), 1)),
};
const markOf = ({ side, kind, step }) => `${side}-${kind}-${step}`;
function applied(edits) {
  const document = parseDocument(STUDY);
  const steps = document.get("steps").items;
  for (const one of edits) {
    const step = steps.find((node) => node.get("text") === `X${one.step}`);
    if (step) EDITS[one.kind](step, markOf(one), steps);
  }
  return String(document);
}
const editsOf = (kinds, selector) =>
  fc.uniqueArray(
    fc.record({
      side: fc.constantFrom("mine", "theirs"),
      kind: fc.constantFrom(...kinds),
      step: fc.constantFrom(...STEPS),
    }),
    { selector, maxLength: 12, size: "max" },
  );
const sidesOf = (edits) =>
  ["mine", "theirs"].map((side) => applied(edits.filter((one) => one.side === side)));
const RUNS = { seed: 16, numRuns: 30 };

test("edits of different fields give both, in either order, comments and all", () => {
  const kinds = ["title", "count0", "count1", "key", "item", "comment", "add"];
  fc.assert(
    fc.property(
      editsOf(kinds, ({ kind, step }) => kind + step),
      (edits) => {
        const [one, other] = sidesOf(edits);
        const both = applied(edits);
        for (const [mine, theirs] of [
          [one, other],
          [other, one],
        ]) {
          const { merged, clashes } = mergeDrafts({ base: STUDY, mine, theirs });
          expect([parse(merged), commentsOf(merged), clashes]).toEqual([parse(both), commentsOf(both), []]);
        }
      },
    ),
    RUNS,
  );
});

test("whatever two editors do, each mark is in the result, or in a clash from which it can be got back", () => {
  fc.assert(
    fc.property(editsOf(Object.keys(EDITS), markOf), (edits) => {
      const [mine, theirs] = sidesOf(edits);
      const sources = { base: STUDY, mine, theirs };
      const { merged, clashes } = mergeDrafts(sources);
      const all = (side) => clashes.map(() => side);
      const results = { mine: merged, theirs: chooseAgain(merged, sources, all("mine"), all("theirs")) };
      for (const one of edits.filter((made) => sources[made.side].includes(markOf(made))))
        expect(results[one.side]).toContain(markOf(one));
      const ids = parse(merged).steps.map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
    }),
    RUNS,
  );
});
