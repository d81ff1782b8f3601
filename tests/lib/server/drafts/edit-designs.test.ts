import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { questionTypes, TYPE_NAMES } from "#lib/core/questions/registry.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { removeCondition, renameCondition } from "#lib/core/study/editing/edit-conditions.ts";
import { editDraft } from "#lib/core/study/editing/edit-draft.ts";
import {
  addFactor,
  removeFactor,
  renameFactor,
  renameLevel,
  setLevel,
} from "#lib/core/study/editing/edit-factors.ts";
import { renameDeclared } from "#lib/core/study/editing/edit-plan.ts";
import {
  addQuestion,
  addRow,
  removeQuestion,
  renameOption,
  renameQuestion,
} from "#lib/core/study/editing/edit-questions.ts";
import { addStage } from "#lib/core/study/editing/edit-steps.ts";
import {
  addStimulus,
  removeShown,
  renameSide,
  renameStimulus,
} from "#lib/core/study/editing/edit-stimuli.ts";
import { addTest, removeTest, starterTest, subjectsAt } from "#lib/core/study/editing/edit-tests.ts";
import { checkSource } from "#tests/lib/core/study/check/check.ts";

const SOURCE = `format: xrl-study/1
id: loans
title: Loans
consent: Agree.
conditions:
  - { id: bare, factors: { tone: calm } }
  - { id: rich, factors: { tone: loud } }
  - { id: extra, factors: { tone: loud } }
steps:
  - id: about
    title: About you
    questions:
      - id: job
        type: choice
        prompt: Your work?
        options: [Clerk, Nurse, Pilot]
        other: Else
        shuffleOptions: true
        pinned: [Pilot]
        pictures: { Pilot: p.png, Nurse: n.png }
        credit: { Pilot: 1, Clerk: 2 } # by rarity
      - { id: mood, type: likert, prompt: Happy?, credit: { 1: 0, 5: 1 } }
    screenOut: { any: [{ question: job, is: Pilot }, { question: mood, atMost: 1 }] }
  - id: task
    title: Task
    when: { question: job, is: [Nurse, Pilot, Else] }
    questions:
      - { id: verdict, type: choice, prompt: Lend?, options: [Grant, Deny, Wait] }
      - { id: better, type: stimulus-choice, prompt: Which?, when: { factor: condition, is: [bare, rich] } }
      - { id: reading, type: activity, count: open, of: hint }
    stages:
      - { id: early, show: [facts], ask: [verdict] }
      - { id: late, show: [facts, hint], ask: [verdict, better, reading] }
    items:
      - answer: Grant
        credit: { Grant: 2, Wait: 1 }
        answers: { better: third }
        credits: { better: 3 }
        sides: [{ passage: A }, { passage: B }, { passage: C }]
        stimuli:
          - { name: facts, table: { Age: 34 } }
          - { name: hint, passage: Lend., onRequest: Why?, when: { factor: tone, is: loud } }
  - id: again
    title: Again
    questions:
      - { id: job, type: choice, prompt: Your wish?, options: [Cook, Pilot] }
      - { id: why, type: text, prompt: Why?, when: { question: job, is: Pilot } }
`;

const JOB = ["steps", 0, "questions", 0];
const TASK = ["steps", 1];
const ITEM = [...TASK, "items", 0];
const CONDITIONS = [0, 1, 2].map((index) => ["conditions", index]);

const edited = (edit) => parse(editDraft(SOURCE, edit));
const mistakesAfter = async (edit) =>
  (await checkSource(editDraft(SOURCE, edit))).problems.filter(({ severity }) => severity === "error");

const RENAMINGS = {
  Nurse: (draft, to) => renameOption(draft, [...JOB, "options", 1], to),
  Else: (draft, to) => renameOption(draft, [...JOB, "other"], to),
  Grant: (draft, to) => renameOption(draft, [...TASK, "questions", 0, "options", 0], to),
  mood: (draft, to) => renameQuestion(draft, ["steps", 0, "questions", 1], to),
  verdict: (draft, to) => renameQuestion(draft, [...TASK, "questions", 0], to),
  better: (draft, to) => renameQuestion(draft, [...TASK, "questions", 1], to),
  hint: (draft, to) => renameStimulus(draft, [...ITEM, "stimuli", 1], to),
  rich: (draft, to) => renameCondition(draft, 1, to),
  tone: (draft, to) => renameFactor(draft, "tone", to),
  calm: (draft, to) => setLevel(draft, CONDITIONS[0], "tone", to),
  loud: (draft, to) => renameLevel(draft, "tone", { from: "loud", to }),
};

test("renamings, in any order, do what replacing each word does", async () => {
  expect(await mistakesAfter(() => {})).toEqual([]);
  const names = Object.keys(RENAMINGS).filter((name) => name !== "tone");
  fc.assert(
    fc.property(fc.shuffledSubarray(names), (chosen) => {
      const words = [...chosen, "tone"];
      const source = editDraft(SOURCE, (draft) => {
        for (const word of words) RENAMINGS[word](draft, `${word}-new`);
      });
      expect(parse(source)).toEqual(parse(SOURCE.replace(new RegExp(words.join("|"), "g"), "$&-new")));
      expect(source).toContain("# by rarity");
    }),
    { numRuns: 25 },
  );
});

test("a test follows only the asking that it looks back to", () => {
  const [early, late] = SOURCE.split("- id: again");
  const source = editDraft(SOURCE, (draft) => {
    renameOption(draft, [...JOB, "options", 2], "Flier");
    renameQuestion(draft, JOB, "work");
  });
  expect(parse(source)).toEqual(
    parse(`${early.replaceAll("Pilot", "Flier").replaceAll("job", "work")}- id: again${late}`),
  );
});

test("a removed option leaves credit, pins, pictures and tests", async () => {
  const edit = (draft) => renameOption(draft, [...JOB, "options", 2]);
  const [about, task] = edited(edit).steps;
  const { credit, pictures, pinned } = about.questions[0];
  expect([credit, pictures, pinned]).toEqual([{ Clerk: 2 }, { Nurse: "n.png" }, undefined]);
  expect(about.screenOut).toEqual({ any: [{ question: "mood", atMost: 1 }] });
  expect(task.when.is).toEqual(["Nurse", "Else"]);
  expect(await mistakesAfter(edit)).toEqual([]);
});

test("a branch that has lost its subject is refused, and never opened to everyone", async () => {
  for (const [edit, key] of [
    [(draft) => removeQuestion(draft, JOB), "steps[1].when"],
    [(draft) => removeFactor(draft, CONDITIONS, "tone"), "steps[1].items[0].stimuli[1].when"],
    [(draft) => removeShown(draft, [[...ITEM, "stimuli", 1]]), "steps[1].questions[2]"],
  ])
    expect((await mistakesAfter(edit)).map((problem) => problem.key)).toEqual([expect.stringContaining(key)]);
});

test("stages, credit and tests let go of what is removed", () => {
  const task = edited((draft) => {
    removeQuestion(draft, [...TASK, "questions", 0]);
    removeShown(draft, [[...ITEM, "stimuli", 0]]);
    removeCondition(draft, 0);
    renameSide(draft, [...ITEM, "sides", 0]);
  }).steps[1];
  expect(task.stages).toEqual([{ id: "early" }, { id: "late", show: ["hint"], ask: ["better", "reading"] }]);
  expect(task.questions[0].when.is).toEqual(["rich"]);
  expect(Object.keys(task.items[0])).toEqual(["answers", "credits", "sides", "stimuli"]);
  expect(task.items[0].sides).toEqual([
    { passage: "B", name: "second" },
    { passage: "C", name: "third" },
  ]);
});

test("moving a condition to another level renames nothing", () => {
  const { steps } = edited((draft) => {
    setLevel(draft, CONDITIONS[1], "tone", "soft");
    setLevel(draft, CONDITIONS[2], "tone", "calm");
  });
  expect(steps).toEqual(parse(SOURCE).steps);
});

test("credit for a rating's point is found under its number", () => {
  const path = ["steps", 0, "questions", 1, "credit", "5"];
  expect(DraftDocument.read(SOURCE).text(path)).toBe("1");
  expect(editDraft(SOURCE, (draft) => draft.set(path, 4))).toContain("{ 1: 0, 5: 4 }");
});

test.each(TYPE_NAMES.filter((type) => !questionTypes[type].board && !questionTypes[type].comparesEarnings))(
  "a new %s is sound, and joins the last stage",
  async (type) => {
    const edit = (draft) => {
      draft.set([...ITEM, "stimuli", 0], { name: "facts", file: "facts.png", alt: "Facts" });
      addQuestion(draft, TASK, type);
      if (type !== "matrix") return;
      addRow(draft, [...TASK, "questions", 3]);
      addQuestion(draft, TASK, type);
    };
    expect(await mistakesAfter(edit)).toEqual([]);
    expect(edited(edit).steps[1].stages.map(({ ask }) => ask.includes(type))).toEqual([false, true]);
  },
);

test("new stages, stimuli, factors and every test on offer are sound", async () => {
  const when = ["steps", 2, "when"];
  const subjects = subjectsAt(DraftDocument.read(SOURCE), when);
  expect(subjects.map(({ id }) => id)).toEqual(["job", "mood", "verdict", "better", "tone", "condition"]);
  for (const subject of subjects) {
    const edit = (draft) => {
      addStimulus(draft, ITEM, { passage: "More." });
      addStage(draft, TASK);
      addFactor(draft, [ITEM]);
      draft.remove([...TASK, "questions", 1, "when"]);
      draft.set(["design", "type"], "between");
      draft.remove(["steps", 0, "screenOut"]);
      draft.remove([...TASK, "when"]);
      addTest(draft, when, starterTest(subject));
    };
    expect(await mistakesAfter(edit)).toEqual([]);
  }
});

test("a second test joins the first, and the last takes its group along", () => {
  const when = [...TASK, "when"];
  const added = { factor: "tone", is: "calm" };
  const joined = editDraft(SOURCE, (draft) => addTest(draft, when, added));
  expect(parse(joined).steps[1].when).toEqual({ all: [parse(SOURCE).steps[1].when, added] });
  const emptied = editDraft(joined, (draft) => {
    for (const place of [1, 0]) removeTest(draft, [...when, "all", place]);
  });
  expect(parse(emptied).steps[1]).not.toHaveProperty("when");
});

test("the plan follows what is renamed, and keeps what is removed for the check to refuse", () => {
  const planned = `format: xrl-study/1
id: loans
title: Loans
consent: Agree.
conditions:
  - { id: bare, factors: { tone: calm } }
  - { id: rich, factors: { tone: loud } }
steps:
  - id: task
    title: Task
    questions: [{ id: pick, type: choice, prompt: Which?, options: [Lend, Refuse] }]
    items: [{ text: One, answer: Lend, advice: Refuse }]
analysis:
  primary: swayed
  factors: [tone]
  measures: [{ id: swayed, reliance: pick, where: { tone: [calm, loud] } }]
  contrasts: [{ id: h1, measure: swayed, of: { tone: loud }, against: { condition: bare } }]
`;
  const question = ["steps", 0, "questions", 0];
  const renamed = editDraft(planned, (draft) => {
    renameFactor(draft, "tone", "voice");
    renameLevel(draft, "voice", { from: "loud", to: "bold" });
    renameCondition(draft, 0, "plain");
    renameQuestion(draft, question, "verdict");
    renameOption(draft, [...question, "options", 1], "Decline");
    renameDeclared(draft, ["analysis", "measures", 0], "misled");
  });
  expect(parse(renamed).steps[0].items[0].advice).toBe("Decline");
  expect(parse(renamed).analysis).toEqual({
    primary: "misled",
    factors: ["voice"],
    measures: [{ id: "misled", reliance: "verdict", where: { voice: ["calm", "bold"] } }],
    contrasts: [{ id: "h1", measure: "misled", of: { voice: "bold" }, against: { condition: "plain" } }],
  });
  expect(parse(editDraft(renamed, (draft) => removeCondition(draft, 0))).analysis).toEqual(
    parse(renamed).analysis,
  );
});
