import type { z } from "zod";
import type { Random } from "#explainers/math/random.ts";
import type { StimulusEvent } from "../common/activity.ts";
import type { Strings } from "../common/strings.ts";
import type { When } from "../common/when.ts";
import type { Given } from "./answer.ts";

/** What a question may know of the screen that it is on. */
export type Setting<Word extends string = never> = {
  strings: Strings & Record<Word, string>;
  /** The screen's sides: what the export calls each, and what participants call each place. */
  sides?: { names: string[]; captions: string[] };
  /** The address of each of the question's `files`. */
  urls?: Map<string, string>;
  /** The game's actions, those open to the agent on the board shown, and the one that it takes. */
  decision?: { actions: readonly string[]; legal: string[]; taken: string };
  /** The side whose agent earns most, and a sentence on the figures. */
  earnings?: { best: number; basis: string };
};

/** A question's part that depends on its type. Versions store it: add to this, never change it. */
export type Form<Control> = {
  control: Control;
  /** What is stored for each option, where that is not its wording. */
  values?: string[];
  /** The right answer, as it would be stored. */
  expected?: string;
  /** For researchers: what a computed right answer rests on. */
  basis?: string;
  /** The answer that means "I cannot tell". */
  unsure?: string;
  /** The accuracy of a blind guess. */
  chance?: number;
  /** Of a rating: the scale that it is averaged into, how many points it has, and whether high counts as low. */
  scale?: string;
  points?: number;
  reversed?: boolean;
  /** The answer that the item advises, as it would be stored. */
  advice?: string;
  /** How far from the right answer a number may be, and still be right. */
  tolerance?: number;
  /** What the right answer earns, or else each option. */
  credit?: number | Record<string, number>;
  /** If the options are shuffled for each participant: the indices of those that keep their places. */
  pinned?: number[];
  /** How researchers code a written answer. */
  rubric?: { id: string; prompt: string; levels: string[] }[];
  /** What a question that the server answers is to count or time. */
  tally?: { count?: string; seconds?: string; of?: string };
};

/** `credit` as a study file has it. */
export type TypedCredit = number | Record<string, number>;

/** A question in a study file that stands for others gives them so, each with its own id. */
export type Expanded = { type: string; id: string; prompt: string; optional: boolean; when?: When };

/** What the analysis makes of an answer that has no right answer. A `confidence` is a rating of the answer beside it. */
export type Measured = "choice" | "rating" | "confidence" | "number" | "text" | "parts" | "place";

/** For an answer that gives a number to each of several things, which the analysis then compares with each other. */
export type Parts = {
  /** What a part is, what its number is, and a sentence on how to read that. */
  part: string;
  number: string;
  reading: string;
  /** The kind of test that suits the numbers, whatever the plan's. */
  tests: "parametric" | "rank";
  /** Each part's name and number. */
  split(answer: string): [part: string, value: number][];
  /** The same in R, for the zip's script: a function from an answer to a named vector. */
  splitInR: string;
  /** The least and the most that a number can be, among so many parts. */
  range(count: number): [low: number, high: number];
};

/** What a simulated answer follows. `luck` is drawn from 0 to 1, and `mood`, from 0 to 1, is where ratings gather. */
export type Whim = { random: Random; luck: number; mood: number; optional: boolean };

/** All that is known of one type of question. */
export type QuestionType<
  Schema extends z.ZodObject,
  ControlSchema extends z.ZodObject,
  Word extends string = never,
> = {
  /** Its keys in a study file. The editor's form, the key reference and the JSON Schema follow from it. */
  schema: Schema;
  /** Its name in the editor, and what a new one starts as. */
  title: string;
  starter: Omit<z.input<Schema>, "type" | "id">;
  /** All that the browser may see of it. `kind` picks the component. */
  control: ControlSchema;
  measured: Measured;
  /** If it is measured as `parts`. */
  parts?: Parts;
  /** What it says of its own accord, which a study's `strings` can replace. */
  words?: Record<Word, string>;
  /** Throws a `UserError` if the question does not fit its screen. */
  form(question: z.output<Schema>, setting: Setting<Word>): Form<z.output<ControlSchema>>;
  /** The questions that it is asked as, if those are more than itself. */
  expand?(question: z.output<Schema>, strings: Strings): Expanded[];
  /** The pictures that its control shows, each with its key's path. */
  files?(question: z.output<Schema>): { file: string; path: PropertyKey[] }[];
  /** Its control shows the screen's first picture, which then stands nowhere else. */
  takesPicture?: boolean;
  /** Which board of the item's policy it asks about, if it asks about one. */
  board?(question: z.output<Schema>): { fromItem: boolean; after?: number; hideFeatures?: boolean };
  /** Its control, with the game's words in it as the study's `words` have them. */
  reword?(
    form: Form<z.output<ControlSchema>>,
    say: (name: string) => string,
  ): { control: z.output<ControlSchema> };
  /** It needs to know what each side's agent earns. */
  comparesEarnings?: boolean;
} & Answering<z.output<ControlSchema>>;

/** How a control's answers are read, scored and made up. Types that share a control share this. */
export type Answering<Control> = {
  /** An answer that is not blank, as it is stored and exported. Nothing if the question does not offer it. */
  store(given: Given, form: Form<Control>): string | undefined;
  /** A study file's right answer, as it would be stored. Throws a `UserError` if it is not offered. */
  readKey(key: string[], form: Form<Control>): string;
  /** How the editor asks for the right answer, if not as text. */
  keyedBy?: "option" | "options";
  /** From 0 to 1, for an answer that is not spelled as the right one is. By default that earns nothing. */
  score?(answer: string, expected: string, tolerance?: number): number;
  /** An answer that is right, if the key is not itself one. */
  rightAnswer?(expected: string): string;
  /** What a `when` compares, and what `credit` can be given for: the option chosen, those chosen, or the number. */
  holds?: "option" | "options" | "number";
  /** For a type that nobody is asked: the server's answer, from the events at the stimuli of these `names`. */
  tally?(form: Form<Control>, events: StimulusEvent[], names: (string | undefined)[]): string;
  /** What can be stored, each with the words that participants see for it. */
  offered?(form: Form<Control>): { value: string; wording: string }[];
  /** The least and the most that it allows, for the export's columns. */
  limits?(control: Control): { min?: number; max?: number };
  /** What two questions of one id must share for their answers to be pooled, in words. */
  poolsBy?(control: Control): string;
  /** A stored answer that is neither the right one nor "I cannot tell", if there is any other. */
  invent(form: Form<Control>, whim: Whim): string;
  /** The same question once its screen's sides stand in `order`. Only a type that has this lets a pair change sides. */
  reorderSides?(form: Form<Control>, order: number[]): Form<Control>;
  /** Whether one fixed answer would beat chance, given how many items have each option as their right answer. */
  isKeyUnbalanced?(counts: number[]): boolean;
};

export function questionType<
  Schema extends z.ZodObject,
  ControlSchema extends z.ZodObject,
  Word extends string = never,
>(type: QuestionType<Schema, ControlSchema, Word>): QuestionType<Schema, ControlSchema, Word> {
  return type;
}
