import { z } from "zod";
import { line } from "../common/fields.ts";
import type { Strings } from "../common/strings.ts";
import { activity } from "./activity/activity.ts";
import { choice } from "./choice/choice.ts";
import { click } from "./click/click.ts";
import { confidence } from "./confidence/confidence.ts";
import { differential } from "./differential/differential.ts";
import { earnsMore } from "./earns-more/earns-more.ts";
import { likert } from "./likert/likert.ts";
import { matrix } from "./matrix/matrix.ts";
import { multipleChoice } from "./multiple-choice/multiple-choice.ts";
import { nextAction } from "./next-action/next-action.ts";
import { numberEntry } from "./number/number.ts";
import type { Form, Measured, Parts, QuestionType, Setting } from "./question-type.ts";
import { ranking } from "./ranking/ranking.ts";
import { slider } from "./slider/slider.ts";
import { stimulusChoice } from "./stimulus-choice/stimulus-choice.ts";
import { textEntry } from "./text/text.ts";

const types = [
  choice,
  multipleChoice,
  nextAction,
  stimulusChoice,
  earnsMore,
  likert,
  confidence,
  numberEntry,
  textEntry,
  slider,
  ranking,
  differential,
  matrix,
  click,
  activity,
];

type Listed = (typeof types)[number];

function listOf<Part extends "schema" | "control">(part: Part): [Listed[Part], ...Listed[Part][]] {
  return [...new Set(types.map((type) => type[part]))] as [Listed[Part]];
}

export const questionSchema = z.discriminatedUnion("type", listOf("schema"));
export type QuestionDefinition = z.output<typeof questionSchema>;
export type TypeName = QuestionDefinition["type"];

export const controlSchema = z.discriminatedUnion("kind", listOf("control"));
export type Control = z.output<typeof controlSchema>;

/** A question as it stands on one screen of a version. */
export type Question = Form<Control> &
  Pick<QuestionDefinition, "id" | "name" | "type" | "prompt" | "when"> & {
    optional: boolean;
    /** In a stage before the last that asks it: the id that it has there. */
    repeats?: string;
    /** For one participant: the indices of its options, in the order shown. */
    shown?: number[];
  };

type AnyType = QuestionType<z.ZodObject & z.ZodType<QuestionDefinition>, z.ZodObject & z.ZodType<Control>>;

export const questionTypes = Object.fromEntries(
  types.map((type) => [type.schema.shape.type.value, type]),
) as unknown as Record<TypeName, AnyType>;

export const TYPE_NAMES = Object.keys(questionTypes) as TypeName[];

/** Further keys of `strings`. A version holds them only where it replaces them, and in the controls that use them. */
export const wordFields: Record<never, z.ZodType> = Object.fromEntries(
  Object.values(questionTypes)
    .flatMap(({ words = {} }) => Object.entries(words))
    .map(([key, text]) => [key, line.optional().meta({ default: text })]),
);

/** Throws a `UserError` if the question does not fit its screen. */
export function formOf(question: QuestionDefinition, setting: Setting): Form<Control> {
  const { form, words } = questionTypes[question.type];
  return form(question, { ...setting, strings: { ...words, ...setting.strings } });
}

/** The questions that one entry of a study file is asked as. */
export function expand(question: QuestionDefinition, strings: Strings): QuestionDefinition[] {
  return (questionTypes[question.type].expand?.(question, strings) as QuestionDefinition[]) ?? [question];
}

/** Its prompt, after its name if that says something else. */
export function namedPrompt({ name, prompt }: Pick<Question, "name" | "prompt">): string {
  return name && !prompt.startsWith(name) ? `${name}: ${prompt}` : prompt;
}

/** Whether participants see it. The others come last on their screen. */
export function isAsked({ type }: { type: TypeName }): boolean {
  return questionTypes[type].tally === undefined;
}

/** Nothing for a row of another tool's file, which may state no type. */
export function measuredAs({ type }: { type?: TypeName }): Measured | undefined {
  return type && questionTypes[type].measured;
}

export function partsOf({ type }: { type?: TypeName }): Parts | undefined {
  return type && questionTypes[type].parts;
}

export function isRating(question: { type?: TypeName }): boolean {
  const measured = measuredAs(question);
  return measured === "rating" || measured === "confidence";
}

export function isNumeric(question: { type?: TypeName }): boolean {
  return isRating(question) || measuredAs(question) === "number";
}

export function isText(question: { type?: TypeName }): boolean {
  return measuredAs(question) === "text";
}

/** Any other question would mean the opposite for half the participants, if its pair changed sides. */
export function followsSides({ type }: { type: TypeName }): boolean {
  return questionTypes[type].reorderSides !== undefined;
}

export function offeredBy(question: Question): { value: string; wording: string }[] {
  return questionTypes[question.type].offered?.(question) ?? [];
}

/** In the words that participants saw. A rating's points go by their numbers. */
export function rightAnswerOf(question: Question): string {
  const { expected = "" } = question;
  const option = isRating(question) ? undefined : offeredBy(question).find(({ value }) => value === expected);
  return option?.wording ?? questionTypes[question.type].rightAnswer?.(expected) ?? expected;
}

/** Whether the answer is one of a list of options that stays the same from item to item. */
export function isSingleChoice({ type }: { type?: TypeName }): boolean {
  return type === "choice" || type === "stimulus-choice" || type === "earns-more";
}
