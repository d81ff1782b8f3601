import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { followsSides, TYPE_NAMES } from "#lib/core/questions/registry.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import {
  addCondition,
  removeCondition,
  renameCondition,
  setDesignType,
} from "#lib/core/study/editing/edit-conditions.ts";
import { editDraft } from "#lib/core/study/editing/edit-draft.ts";
import { addQuestion, removeQuestion, renameOption } from "#lib/core/study/editing/edit-questions.ts";
import { addPictures } from "#lib/core/study/editing/edit-steps.ts";
import { mergeLines } from "#lib/core/study/editing/merge-lines.ts";
import { addStep } from "#lib/core/study/editing/starters.ts";
import { parseStudyFile } from "#lib/core/study/file/parse-study-file.ts";

const SOURCE = `# About the study
format: xrl-study/1
id: maps
title: Maps # shown to participants
consent: |
  Agree.
conditions:
  - id: plain
  - id: heat
design:
  type: mixed
  groups:
    - { id: one, conditions: [plain, heat] }
    - { id: two, conditions: [heat] }
steps:
  - id: heat-guide
    title: Guide
    items:
      - { condition: heat, file: guide.png }
  - id: task
    title: Task
    questions:
      - { id: way, type: choice, prompt: Which way?, options: &ways [Left, Right] }
      - { id: again, type: choice, prompt: And then?, options: *ways }
    items:
      # Keep the answers balanced.
      - { condition: plain, file: a.png, answer: Left }
      - { condition: heat, file: b.png, answer: left, answers: { again: Right } }
`;

const edited = (edit) => parse(editDraft(SOURCE, edit));

test("an edit changes its own line and no other", () => {
  expect(editDraft(SOURCE, (draft) => draft.set(["title"], "Roads"))).toBe(SOURCE.replace("Maps", "Roads"));
  const pacman = readFileSync("studies/pacman.yaml", "utf8");
  expect(editDraft(pacman, (draft) => draft.set(["seed"], 7))).toBe(pacman.replace("seed: 1", "seed: 7"));
});

test("any text comes back as it was typed, and nothing else changes", () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom("\n", ": ", " #", "- ", "  ", "no", "012", "*a", "é"));
  const places = [["title"], ["consent"], ["steps", 1, "items", 0, "file"]];
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), fc.constantFrom(...places), (pieces, path) => {
      const text = pieces.join("");
      fc.pre(text.trim() !== "");
      const expected = parse(SOURCE);
      path.slice(0, -1).reduce((tree, key) => tree[key], expected)[path.at(-1)] = text;
      const source = editDraft(SOURCE, (draft) => draft.set(path, text));
      expect(parse(source)).toEqual(expected);
      expect(DraftDocument.read(source).text(path)).toBe(text);
      expect(source).toContain("# shown to participants");
    }),
    { numRuns: 50 },
  );
});

test("a renamed condition keeps its items and groups", () => {
  expect(edited((draft) => renameCondition(draft, 1, "glow"))).toEqual(
    parse(SOURCE.replace(/heat(?!-)/g, "glow")),
  );
});

test("a removed condition takes its items, and a step that had no others", () => {
  const { conditions, design, steps } = edited((draft) => removeCondition(draft, 1));
  expect(conditions).toEqual([{ id: "plain" }]);
  expect(design.groups.map((group) => group.conditions)).toEqual([["plain"], []]);
  expect(steps.map(({ items }) => items.map(({ file }) => file))).toEqual([["a.png"]]);
  expect(editDraft(SOURCE, (draft) => removeCondition(draft, 0))).toContain("# Keep the answers balanced.");
});

test("right answers follow a reworded option, and go with a removed question", () => {
  const reworded = edited((draft) => renameOption(draft, ["steps", 1, "questions", 0, "options", 0], "West"));
  expect(reworded.steps[1].questions.map(({ options }) => options.join())).toEqual([
    "West,Right",
    "Left,Right",
  ]);
  expect(reworded.steps[1].items.map(({ answer }) => answer)).toEqual(["West", "West"]);
  const { questions, items } = edited((draft) => removeQuestion(draft, ["steps", 1, "questions", 0]))
    .steps[1];
  expect(questions).toEqual([
    { id: "again", type: "choice", prompt: "And then?", options: ["Left", "Right"] },
  ]);
  expect(items[1]).toEqual({ condition: "heat", file: "b.png", answers: { again: "Right" } });
});

test("an edit through an alias leaves the anchor's place alone", () => {
  const { questions } = edited((draft) => draft.set(["steps", 1, "questions", 1, "options", 0], "Up"))
    .steps[1];
  expect(questions.map(({ options }) => options.join())).toEqual(["Left,Right", "Up,Right"]);
});

test("whatever the form adds is well formed", () => {
  const source = editDraft(SOURCE, (draft) => {
    addCondition(draft);
    setDesignType(draft, "within");
    setDesignType(draft, "mixed");
    addStep(draft);
    for (const type of TYPE_NAMES.filter((type) => !followsSides({ type })))
      addQuestion(draft, ["steps", 2], type);
    addPictures(draft, { step: ["steps", 1], condition: "plain", files: ["a.png", "b.png"] });
    draft.set(["endings", "completed", "code"], "0123");
  });
  const { problems, definition } = parseStudyFile(source);
  expect(problems).toEqual([]);
  expect(definition.steps[1].items.map(({ file }) => file)).toEqual(["a.png", "b.png", "b.png"]);
  expect(definition.endings.completed.code).toBe("0123");
});

test.each(["a: [", "- a", "", "a: *missing"])("the form leaves %j alone", (source) => {
  expect(editDraft(source, addStep)).toBe(source);
});

test("two people's edits combine unless they touch the same lines", () => {
  const [base, mine] = ["a\nb\nc", "A\nb\nc"];
  expect(mergeLines({ base, mine, theirs: "a\nb\nC" })).toEqual({ merged: "A\nb\nC", clashes: 0 });
  expect(mergeLines({ base, mine, theirs: "x\nb\nC" })).toEqual({ merged: "A\nb\nC", clashes: 1 });
});
