import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as arrange from "#lib/core/study/editing/arrange-questions.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import * as conditions from "#lib/core/study/editing/edit-conditions.ts";
import * as factors from "#lib/core/study/editing/edit-factors.ts";
import { addContrast } from "#lib/core/study/editing/edit-plan.ts";
import * as questions from "#lib/core/study/editing/edit-questions.ts";
import * as steps from "#lib/core/study/editing/edit-steps.ts";
import { removeShown } from "#lib/core/study/editing/edit-stimuli.ts";
import { renameScale, rewordQuestion, scalesOf } from "#lib/core/study/editing/name-questions.ts";
import { entriesIn } from "#lib/core/study/editing/references.ts";
import { editAndSettle } from "#lib/core/study/editing/settle.ts";
import { addStep, STEP_KINDS } from "#lib/core/study/editing/starters.ts";
import { checkSource } from "./check/check.ts";

const PICTURES = readFileSync("studies/pictures.yaml", "utf8");
const LOANS = `format: xrl-study/1
id: loans
title: Loans
consent: Agree.
conditions:
  - { id: bare, factors: { tone: calm } }
  - { id: rich, factors: { tone: loud } }
steps:
  - id: about
    title: About you
    questions:
      - { id: job, type: choice, prompt: Work?, options: [Clerk, Nurse, Pilot], pinned: [Pilot], credit: { Pilot: 1 } }
      - { id: mood, type: likert, prompt: Happy? }
    screenOut: { all: [{ question: job, is: Pilot }, { question: mood, atMost: 1 }] }
  - id: task
    title: Task
    when: { question: job, is: Nurse }
    questions:
      - { id: verdict, type: choice, prompt: Lend?, options: [Grant, Deny, Wait] }
      - { id: fair, type: choice, prompt: Fair?, options: [Grant, Deny], when: { factor: tone, is: loud } }
    stages:
      - { id: early, ask: [verdict] }
      - { id: late, ask: [verdict, fair] }
    items:
      - { file: a.png, alt: A, answer: Grant, credit: 2 }
      - { file: b.png, alt: B, answer: Deny }
acceptedCues: [{ cue: width, question: verdict, reason: Meant. }]
analysis:
  primary: verdict
  family: [verdict-early]
  covariates: [mood]
  factors: [tone]
  measures: [{ id: glad, of: mood }, { id: both, sum: [glad, accuracy] }]
  contrasts: [{ id: louder, measure: glad, of: { tone: loud }, against: { tone: calm } }]
`;

const errorsOf = async (source) =>
  (await checkSource(source)).problems.filter(({ severity }) => severity === "error");

async function soundAfter(source, edit) {
  const settled = editAndSettle(source, edit);
  expect(await errorsOf(settled.source)).toEqual([]);
  return { study: parse(settled.source), notes: settled.notes.join("\n"), source: settled.source };
}

test("removing a step takes its measures out of the plan, frees what hid in it, and says so", async () => {
  const ratings = await soundAfter(PICTURES, (draft) => draft.remove(["steps", 5]));
  expect(ratings.study.analysis).toEqual({ primary: "accuracy" });
  expect(ratings.notes).toContain("“clarity” is no longer measured");
  const task = await soundAfter(PICTURES, (draft) => draft.remove(["steps", 3]));
  expect(task.notes).toContain("no longer hidden");
  const about = await soundAfter(LOANS, (draft) => draft.remove(["steps", 0]));
  expect(about.study.analysis).toEqual({
    primary: "verdict",
    family: ["verdict-early"],
    factors: ["tone"],
    measures: [{ id: "both", sum: ["accuracy"] }],
  });
  expect(about.notes).toContain("“Task” no longer depends on “job”");
  expect(about.notes).toContain("The contrast “louder” was removed");
});

test("a screening rule that loses a part goes whole, so that it turns no one else away", async () => {
  const { study } = await soundAfter(LOANS, (draft) =>
    questions.renameOption(draft, ["steps", 0, "questions", 0, "options", 2]),
  );
  expect(study.steps[0].screenOut).toBeUndefined();
});

test("renamed steps, stages, scales and questions are followed without a word", async () => {
  const pictures = await soundAfter(PICTURES, (draft) => {
    draft.set(["steps", 3, "id"], "main");
    renameScale(draft, "clarity", "ease");
  });
  expect([pictures.study.steps[4].among, pictures.study.analysis.family]).toEqual(["main", ["ease"]]);
  const loans = await soundAfter(LOANS, (draft) => {
    questions.renameQuestion(draft, ["steps", 1, "questions", 0], "loan");
    draft.set(["steps", 1, "stages", 0, "id"], "alone");
  });
  expect(loans.study.analysis).toMatchObject({ primary: "loan", family: ["loan-alone"] });
  expect(loans.study.acceptedCues[0].question).toBe("loan");
  expect(pictures.notes + loans.notes).toBe("");
});

test("a label in a heading, a question on the instructions, and two files of one name are mended", async () => {
  const labelled = await soundAfter(PICTURES, (draft) => draft.set(["steps", 7, "title"], "On {label}"));
  expect(labelled.study.steps[7].perCondition).toBe(true);
  const asked = await soundAfter(PICTURES, (draft) => questions.addQuestion(draft, ["steps", 0], "likert"));
  expect(asked.notes).toContain("no longer kept at hand");
  const { study } = await soundAfter(PICTURES, (draft) =>
    steps.addPictures(draft, { step: ["steps", 3], files: ["1.png", "1.jpg", "图1.png"] }),
  );
  expect(study.steps[3].items.slice(-3).map(({ id }) => id)).toEqual([undefined, "1-jpg", undefined]);
});

test("a moved or copied question keeps its right answers and credit", async () => {
  const verdict = ["steps", 1, "questions", 0];
  const { source } = await soundAfter(LOANS, (draft) => {
    arrange.copyQuestion(draft, verdict);
    arrange.moveQuestion(draft, verdict, 2);
  });
  const { questions: asked } = (await checkSource(source)).sound.plan.screens.find(
    ({ stage }) => stage === "late",
  );
  expect(asked.map(({ id, expected, credit }) => [id, expected, credit])).toEqual([
    ["verdict-copy", "Grant", 2],
    ["fair", undefined, undefined],
    ["verdict", "Grant", 2],
  ]);
});

test("a new question takes its id from its first wording, and its name follows until it has its own", () => {
  const question = ["steps", 0, "questions", 2];
  const after = (...edits) =>
    parse(edits.reduce((source, edit) => editAndSettle(source, edit).source, LOANS)).steps[0].questions[2];
  const add = (draft) => questions.addQuestion(draft, ["steps", 0], "number");
  const reword = (prompt) => (draft) => rewordQuestion(draft, question, prompt);
  expect(after(add, reword("How many pets do you have?"), reword("How many cats?"))).toMatchObject({
    id: "many-pets",
    name: "How many cats",
    min: 0,
    whole: true,
  });
  expect(after(add, (draft) => draft.set([...question, "name"], "Pets"), reword("Any?")).name).toBe("Pets");
});

test.each(Object.keys(STEP_KINDS))("a new step of the kind %s is sound", async (kind) => {
  const { study } = await soundAfter(PICTURES, (draft) => addStep(draft, kind));
  expect(study.steps).toHaveLength(9);
});

const allSteps = (draft) => draft.entries(["steps"]);
const inSteps = (key) => (draft) => entriesIn(draft, allSteps(draft), key);
const allOptions = (draft) => entriesIn(draft, inSteps("questions")(draft), "options");
const allNamed = (draft) => questions.namedIn(draft, allSteps(draft));
const allConditions = (draft) => draft.entries(["conditions"]);
const sizeOf = (draft, entry) => draft.entries(entry.slice(0, -1)).length;
const among = (least, list) => (draft) => list(draft).filter((entry) => sizeOf(draft, entry) > least);
const move = (draft, entry, n) => draft.move(entry, n % sizeOf(draft, entry));
const pick = (list, n) => list[n % list.length];
const once = () => [[]];

/** What the form offers an edit on, and the edit. `fresh` is a name that nothing has. */
const EDITS = [
  [once, (draft, _, n) => addStep(draft, pick(Object.keys(STEP_KINDS), n))],
  [allSteps, steps.copyStep],
  [allSteps, move],
  [allSteps, (draft, step, _, fresh) => draft.set([...step, "id"], fresh)],
  [allSteps, (draft, step) => draft.set([...step, "title"], "On {label}")],
  [allSteps, (draft, step, n) => draft.set([...step, "purpose"], pick(["task", "training", "attention"], n))],
  [among(1, allSteps), (draft, step) => draft.remove(step)],
  [
    allSteps,
    (draft, step, n) => questions.addQuestion(draft, step, pick(["choice", "matrix", "number", "text"], n)),
  ],
  [allNamed, arrange.copyQuestion],
  [allNamed, (draft, named, n) => arrange.moveQuestion(draft, named, n % sizeOf(draft, named))],
  [allNamed, (draft, named, _, fresh) => questions.renameQuestion(draft, named, fresh)],
  [allNamed, (draft, named, _, fresh) => rewordQuestion(draft, named, fresh)],
  [inSteps("questions"), questions.removeQuestion],
  [(draft) => [...scalesOf(draft).keys()], (draft, scale, _, fresh) => renameScale(draft, scale, fresh)],
  [allOptions, (draft, option) => arrange.addOption(draft, option.slice(0, -1))],
  [allOptions, arrange.copyOption],
  [allOptions, move],
  [allOptions, (draft, option, _, fresh) => questions.renameOption(draft, option, fresh)],
  [among(2, allOptions), (draft, option) => questions.renameOption(draft, option)],
  [once, conditions.addCondition],
  [allConditions, (draft, [, index], _, fresh) => conditions.renameCondition(draft, index, fresh)],
  [among(1, allConditions), (draft, [, index]) => conditions.removeCondition(draft, index)],
  [once, (draft) => factors.addFactor(draft, allConditions(draft))],
  [factors.factorsOf, (draft, factor, _, fresh) => factors.renameFactor(draft, factor, fresh)],
  [factors.factorsOf, (draft, factor) => factors.removeFactor(draft, allConditions(draft), factor)],
  [allSteps, (draft, step) => steps.addPictures(draft, { step, files: ["1.png", "1.jpg"] })],
  [inSteps("items"), move],
  [inSteps("items"), arrange.copyEntry],
  [inSteps("items"), (draft, item) => removeShown(draft, [item])],
  [allSteps, steps.addStage],
  [inSteps("stages"), steps.copyStage],
  [inSteps("stages"), move],
  [inSteps("stages"), (draft, stage, _, fresh) => draft.set([...stage, "id"], fresh)],
  [inSteps("stages"), (draft, stage) => draft.clear(stage)],
  [once, addContrast],
];

/** The only mistakes that edits may leave: each needs the researcher's choice, in the field named. */
const MENDABLE = [
  [/\.credits?\b\S* This is what the right answer earns/, "Right answer, or Credit"],
  [/^steps\[\d+\](\.items\[\d+\])? A check needs a question with a right/, "Right answer"],
  [/^steps\[\d+\]\.stages A check is one screen/, "Purpose, or Stages"],
  [/^steps\[\d+\]\.questions\[\d+\]\.id No stage asks this/, "Asks"],
  [/^steps\[\d+\]\.perCondition \{label\} has no meaning/, "Repeated"],
  [/^steps\[\d+\]\.id \{label\} has no meaning/, "Repeated, and Where it is shown"],
  [/\.(when|screenOut)\b\S* This looks ahead/, "Shown only if"],
  [
    /^analysis\.(primary|family|covariates|contrasts|measures)\S* "[^"]+" cannot be tested/,
    "Planned measures",
  ],
];

test.each([
  ["pictures", PICTURES],
  ["loans", LOANS],
])(
  "no sequence of the form's edits on %s leaves a mistake that has no field",
  { tags: ["slow"] },
  async (_, template) => {
    const sequences = fc.array(fc.tuple(fc.nat(EDITS.length - 1), fc.nat(99), fc.nat(99)), {
      minLength: 5,
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(fc.noBias(sequences), async (sequence) => {
        let source = template;
        for (const [turn, [kind, which, n]] of sequence.entries()) {
          const [targetsOf, edit] = EDITS[kind];
          const target = pick(targetsOf(DraftDocument.read(source)), which);
          if (target) ({ source } = editAndSettle(source, (draft) => edit(draft, target, n, `fresh${turn}`)));
        }
        const errors = (await errorsOf(source)).map(({ key, message }) => `${key} ${message}`);
        expect(errors.filter((error) => !MENDABLE.some(([pattern]) => pattern.test(error)))).toEqual([]);
      }),
      { seed: 16, numRuns: 12, endOnFailure: true },
    );
  },
);
