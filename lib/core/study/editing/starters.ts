import type { Path } from "../../common/problem.ts";
import type { TypeName } from "../../questions/registry.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId, idsOf } from "./edit-conditions.ts";
import { addQuestion } from "./edit-questions.ts";

type Ready = { id: string; type: TypeName; name: string; prompt: string } & Record<string, unknown>;

export const READY_QUESTIONS = {
  age: {
    id: "age",
    type: "number",
    name: "Age",
    prompt: "How old are you?",
    min: 18,
    max: 120,
    whole: true,
    unit: "years",
  },
  gender: {
    id: "gender",
    type: "choice",
    name: "Gender",
    prompt: "What is your gender?",
    options: ["Woman", "Man", "Non-binary", "I would rather not say"],
    other: "I describe it another way",
  },
  experience: {
    id: "ai-experience",
    type: "likert",
    name: "Experience with AI",
    prompt: "How much have you studied or worked with artificial intelligence?",
    labels: ["Not at all", "A great deal"],
  },
} satisfies Record<string, Ready>;

const ATTENTION: Ready = {
  id: "attention",
  type: "choice",
  name: "Attention check",
  prompt: "This question checks that you are reading. Please choose “Blue”.",
  options: ["Red", "Blue", "Green"],
  answer: "Blue",
};

const UNDERSTOOD = {
  id: "understood",
  type: "choice" as const,
  prompt: "What will you be asked to do?",
  options: ["The right answer", "A wrong answer"],
  answer: "The right answer",
};

type Kind = { label: string; keys: object; questions: (TypeName | { id: string; type: TypeName })[] };

export const STEP_KINDS = {
  page: { label: "Page of text", keys: { title: "A new step" }, questions: [] },
  task: { label: "Task", keys: { title: "The task", shuffle: true }, questions: ["choice"] },
  practice: {
    label: "Practice",
    keys: { title: "A practice question", purpose: "training" },
    questions: ["choice"],
  },
  comprehension: {
    label: "Comprehension check",
    keys: { title: "A quick check", purpose: "comprehension" },
    questions: [UNDERSTOOD],
  },
  attention: {
    label: "Attention check",
    keys: { title: "One more question", purpose: "attention" },
    questions: [ATTENTION],
  },
  ratings: { label: "Ratings", keys: { title: "Your view", perCondition: true }, questions: ["likert"] },
  "about-you": {
    label: "About you",
    keys: { title: "About you" },
    questions: Object.values(READY_QUESTIONS),
  },
} satisfies Record<string, Kind>;

export type StepKind = keyof typeof STEP_KINDS;

export function addStep(draft: DraftDocument, kind: StepKind = "page"): void {
  const ids = idsOf(draft, ["steps"]);
  const { keys, questions }: Kind = STEP_KINDS[kind];
  const step: Path = ["steps", ids.length];
  draft.append(["steps"], { id: freeId(kind === "page" ? `step-${ids.length + 1}` : kind, ids), ...keys });
  for (const question of questions) {
    if (typeof question === "string") addQuestion(draft, step, question);
    else addQuestion(draft, step, question.type, question);
  }
}
