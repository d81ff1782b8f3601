import type { Levels } from "../common/factors.ts";
import type { ParticipantKind, ParticipantStatus } from "../flow/participant.ts";
import type { CronbachAlpha } from "../statistics/cronbach-alpha.ts";
import type { Summary } from "../statistics/summarise.ts";
import type { Holm, Interval, NotRun, TestResult } from "../statistics/test-result.ts";
import type { StudyDesign, Varies } from "../study/design-format.ts";
import type { AnalysisPlan, AnalysisPlanInput, PlannedContrast } from "../study/file/analysis-plan.ts";
import type { ResponseRow, RosterEntry } from "./response-row.ts";

export type AnalysisInput = {
  rows: readonly ResponseRow[];
  /** With conditions named as in the rows. */
  design: StudyDesign;
  plan?: AnalysisPlanInput;
  /** Everyone who started, with or without rows. It overrides what the rows say of them. */
  roster?: readonly RosterEntry[];
  /** Whom to analyse. By default the live participants or, if there are none, the simulated ones. */
  kind?: ParticipantKind;
};

/** Plain JSON, with no NaN or Infinity: what cannot be computed is null, or says why. Shares run from 0 to 1. */
export type Analysis = {
  format: "xrl-analysis/1";
  kind: ParticipantKind;
  simulated: boolean;
  design: Design;
  /** Sorted by name. Differences are the earlier minus the later. */
  conditions: string[];
  /** How many groups of participants saw different conditions: 1 if the design is within. */
  groups: number;
  /** With its defaults filled in. */
  plan: AnalysisPlan;
  flow: Flow;
  /** Those analysed, by the levels that they were given. Empty if everyone was given the same. */
  groupSizes: { name: string; count: number }[];
  /** Accuracy, the share of Unclear, accuracy by question, scales, ratings and numbers, response time. */
  measures: Measure[];
  /** In the plan's order. */
  contrasts: Contrast[];
  /** Questions whose answer numbers several parts, by question and condition. */
  parts: PartsComparison[];
  /** Questions that ask for one option, and have no right answer. */
  choices: Choice[];
  /** The same with the excluded participants who finished put back; null if there are none. */
  withoutExclusions:
    | ({ analysed: number } & Pick<Analysis, "measures" | "contrasts" | "parts" | "choices">)
    | null;
  answers: AnswerCounts[];
  items: ItemAccuracy[];
  reliability: Reliability[];
  confidence: Calibration[];
  freeText: FreeText[];
  places: Places[];
  /** Sentences that a reader of the figures must see. */
  warnings: string[];
};

export type Design = Varies;

export type LeftOutReason =
  Exclude<ParticipantStatus, "completed"> | "failed-checks" | "too-fast" | "same-answer";

/** `started` = `analysed` + the counts in `leftOut`, where each participant has their first reason. */
export type Flow = {
  started: number;
  leftOut: { reason: LeftOutReason; label: string; count: number; participants: string[] }[];
  analysed: number;
};

export type Measure = {
  /** "accuracy", "unclear", "response-time", or the id of a question or scale. Unique. */
  id: string;
  label: string;
  type: "accuracy" | "unclear" | "scale" | "rating" | "confidence" | "number" | "response-time" | "share";
  /** Confirmatory if the plan names it, and it has no `departure`. */
  role: "confirmatory" | "exploratory";
  primary: boolean;
  /** Of a rating or scale, if the rows state it. */
  points: number | null;
  /** The ends of a rating, scale or number, if the rows state them. They are never guessed from the answers. */
  range: Interval | null;
  /** The figures of a reversed rating are after reversal. */
  reversed: boolean;
  design: Design;
  /** If missing values forced other tests than the design's, why. Follows the measure's label. */
  departure?: string;
  /** The participants behind its figures. With the counts in `leftOut`, that is everyone analysed. */
  n: number;
  leftOut: Omission[];
  /** Of the very people who are tested. The condition is "" for a question that belongs to none. */
  conditions: ConditionSummary[];
  /** Across three or more conditions, unless the design is mixed. */
  omnibus: Comparison | null;
  /** Every two conditions. */
  pairs: PairComparison[];
  /** Where there are factors beside the condition, or covariates. */
  factorial?: Factorial | NotRun;
};

/** A type III ANOVA of participants' values. */
export type Factorial = {
  ok: true;
  /** Levels are sorted by name. */
  factors: { id: string; levels: string[]; isWithin: boolean }[];
  covariates: string[];
  /** Those with a value in every cell that they were given, and for every covariate; and the others with any value. */
  n: number;
  incomplete: number;
  /** Every combination of levels, with the last factor changing fastest. */
  cells: (Summary & { levels: Levels; participants: ParticipantValue[] })[];
  /** Main effects, covariates and interactions. `id` joins what it is `of` with colons. */
  terms: { id: string; of: string[]; test: TestResult }[];
  /** Estimated marginal means of every level and combination, at the covariates' means. */
  means: { levels: Levels; mean: number; standardError: number; df: number; ci95: Interval }[];
  /** After an interaction whose raw p is under α: each of its factors, at every level of its others. */
  simpleEffects: { after: string; factor: string; at: Levels; test: TestResult }[];
};

/** One of the plan's comparisons of named levels. Differences are `of` minus `against`. */
export type Contrast = Pick<PlannedContrast, "id" | "hypothesis" | "measure"> & {
  /** The measure's. */
  label: string;
  isShare: boolean;
  role: Measure["role"];
  /** Each side in words, with the participants who are in the test. A fixed number has no summary. */
  sides: [of: Side, against: Side];
  paired: boolean;
  /** Those with a value on either side who are not in the test. */
  leftOut: number;
  test: TestResult;
};

export type Side = { name: string; summary: Summary | null; fixed?: number };

/** Participants who are analysed, but are in none of one measure's figures. */
export type Omission = {
  reason: "no-value" | "incomplete" | "in-both-groups";
  /** Follows a count, as in "3 with no value for ssx". */
  label: string;
  count: number;
  /** Absent for "no-value", which is everyone else. */
  participants?: string[];
};

export type ParticipantValue = { participant: string; value: number };

/** Of participants' means; for response time, of their medians in seconds. */
export type ConditionSummary = Summary & {
  condition: string;
  participants: ParticipantValue[];
  /** Ratings: how often each was given, rising, with every point if `points` is known. */
  distribution: { value: number; count: number }[] | null;
  /** Accuracy. `inferred` if the rows state no chance, and it is 1 / the number of options seen. */
  againstChance: { chance: number; inferred: boolean; test: TestResult } | null;
};

/** The one that `plan.test` names is the headline. Each kind has its own Holm correction. */
export type Comparison = { parametric: TestResult; rank: TestResult };

export type PairComparison = Comparison & {
  conditions: [string, string];
  paired: boolean;
  /** Of the participants who are in this comparison; null for a side with none. */
  summaries: [Summary | null, Summary | null];
  /** The values behind `summaries`, where the measure's pairs are not all of the same people. */
  participants?: [ParticipantValue[], ParticipantValue[]];
  /** Those with a value in either condition who are not in this comparison. */
  leftOut: number;
};

/** The parts of one question, compared with each other within one condition. */
export type PartsComparison = Pick<Measure, "id" | "label" | "role" | "primary"> & {
  /** "" for a question that belongs to none. */
  condition: string;
  /** What a part and its number are called, and a sentence on how to read that. */
  words: { part: string; number: string; reading: string };
  range: Interval;
  /** Those who gave every part a number, and the others who answered, who are in no figure. */
  n: number;
  incomplete: number;
  /** Of participants' means, sorted by name. */
  parts: (Summary & { name: string })[];
  /** Across all the parts. */
  test: TestResult;
  /** Every two, if there are three to ten. */
  pairs: { parts: [string, string]; test: TestResult }[];
};

/** A participant counts once in a condition, for the option that they chose most. */
export type Choice = Pick<Measure, "id" | "label" | "role" | "primary"> & {
  /** Those that anyone chose, sorted by name. */
  options: string[];
  /** Whether anyone was asked more than once in a condition. */
  isRepeated: boolean;
  conditions: ChoiceCounts[];
  /** Across independent groups, or two conditions within participants; null for any other design. */
  across: TestResult | null;
};

export type ChoiceCounts = {
  /** "" for a question that belongs to none. */
  condition: string;
  /** Participants, in all and for each of `options`. */
  n: number;
  counts: number[];
  /** How many options there were, chosen or not; null if its items offer different ones. */
  offered: number | null;
  /** Left out: those who chose two options most, and those who only ever could not tell. */
  tied: number;
  unsure: number;
  /** Against equal shares. */
  test: TestResult;
};

/** Answers against truth. `expected` is "" for a question that is not scored. */
export type AnswerCounts = {
  measure: string;
  condition: string;
  expected: string;
  /** The answer that means "I cannot tell", if there is one. */
  unsure: string | null;
  total: number;
  answers: { answer: string; count: number; share: number }[];
};

export type ItemAccuracy = {
  item: string;
  measure: string;
  condition: string;
  expected: string;
  /** Answers given. */
  n: number;
  correct: number;
  unclear: number;
  /** With Unclear counted as the plan says; null if that leaves no answer. */
  accuracy: number | null;
};

export type Reliability = {
  scale: string;
  condition: string;
  items: string[];
  result: CronbachAlpha;
  /** Items that run against the rest of the scale, judged over all conditions, and their correlation with it. */
  opposed: { item: string; r: number }[];
};

/** Confidence against correctness, for ratings that share an item with a scored question. */
export type Calibration = {
  measure: string;
  condition: string;
  levels: { confidence: number; n: number; accuracy: number }[];
  /** Of the participants who have both right and wrong answers. */
  whenCorrect: Summary | null;
  whenWrong: Summary | null;
  test: TestResult;
};

/** Where people clicked in one item's picture, in percent from its left and top. */
export type Places = {
  measure: string;
  condition: string;
  item: string;
  /** The right area's left, top, right and bottom, if there is one. */
  area: number[] | null;
  n: number;
  median: [x: number, y: number];
  points: number[][];
};

export type FreeText = {
  participant: string;
  condition: string;
  item: string;
  measure: string;
  text: string;
};

export type MixedModel = {
  ok: true;
  formula: string;
  observations: number;
  participants: number;
  items: number;
  /** Null unless conditions or levels share items. */
  baseItems: number | null;
  /** Levels are sorted by name. */
  factors: { id: string; levels: string[] }[];
  /** The intercept, main effects and interactions, in treatment coding against each factor's first level. */
  terms: MixedTerm[];
  /** The log odds in the last condition. A condition that has several cells gets their mean. */
  intercept: number;
  /** The log odds of a right answer in `condition`, over those in `reference`, the last condition. */
  effects: MixedEffect[];
  participantSd: number;
  itemSd: number;
  baseItemSd: number | null;
  logLikelihood: number;
  singular: boolean;
  converged: boolean;
  warnings: string[];
};

export type MixedEffect = { condition: string; reference: string } & WaldTest;

/** `id` is lme4's name for it, and `levels` are those that differ from the first. */
export type MixedTerm = { id: string; levels: Levels } & WaldTest;

export type WaldTest = {
  logOdds: number;
  standardError: number;
  z: number;
  p: number;
  ci95: Interval;
  holm?: Holm;
};

export type MixedModelResult = MixedModel | NotRun;
