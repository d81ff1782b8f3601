import type { Levels } from "../common/factors.ts";
import type { Strings } from "../common/strings.ts";
import type { When } from "../common/when.ts";
import type { Question } from "../questions/registry.ts";
import type { AgentFile } from "../stimuli/agent-fields.ts";
import type { Stimulus } from "../stimuli/registry.ts";
import type { Audit } from "./audit-format.ts";
import type { VersionDesign } from "./design.ts";
import type { EndingName } from "./file/endings.ts";
import type { Purpose } from "./file/purposes.ts";
import type { StudyDefinition } from "./file/schema.ts";

export const VERSION_FORMAT = "xrl-version/1";

/** One thing that a participant may be shown. `{label}` in its texts is still to be filled in. */
export type Screen = {
  step: string;
  /** Unique in the version, but for the stages of one item, which stand together. */
  item: string;
  /** The item without its condition or step. Versions of release 0.1.0 lack it: use `baseItemOf`. */
  baseItem?: string;
  stage?: string;
  factors?: Levels;
  when?: When;
  screenOut?: When;
  /** In seconds. */
  timeLimit?: number;
  leastTime?: number;
  showsPoints?: boolean;
  budget?: number;
  condition?: string;
  purpose: Purpose;
  title: string;
  html: string;
  feedbackHtml: string;
  /** If `paired`, the first two change sides for half of the participants. */
  stimuli: Stimulus[];
  paired: boolean;
  /** So many of the first stimuli stand in an order that is drawn for each participant. */
  sides?: number;
  showsLegend: boolean;
  questions: Question[];
};

/** What participants call each place of a `pair`, or of so many `sides`. */
export function sideCaptions(strings: Strings, isPair: boolean, count: number): string[] {
  if (isPair) return [strings.firstPicture, strings.secondPicture];
  return Array.from({ length: count }, (_, place) =>
    strings.sideName.replaceAll("{number}", String(place + 1)),
  );
}

export function baseItemOf({ baseItem, item, condition, step }: Screen): string {
  if (baseItem) return baseItem;
  const inStep = item.slice(condition ? condition.length + 1 : 0);
  const name = inStep.slice(step.length + 1);
  return /^\d*$/.test(name) ? inStep : name;
}

/** What publishing freezes. Stored versions are read by every later release: add to this, never change it. */
export type VersionContent = {
  format: typeof VERSION_FORMAT;
  definition: StudyDefinition;
  consentHtml: string;
  endingsHtml: Record<EndingName, string>;
  /** By condition. */
  guidesHtml: Record<string, string>;
  /** Versions of release 0.1.0 open a guide only in training, and must not change while they run. */
  opensGuideAtFirst?: true;
  legend: Stimulus[];
  screens: Screen[];
  /** The CSV files and questionnaires that were read into `definition`, if any. */
  sourceFiles?: { name: string; hash: string }[];
  /** The files of the study's own agents, if any. The version does not hold them, and needs them no more. */
  agentFiles?: AgentFile[];
  /** It follows from the rest, so it is no part of the content hash, and a version stored without it gets it when read. */
  design: VersionDesign;
  /** No part of the content hash either. Versions of release 0.1.0 have none. */
  audit?: Audit;
};

export type Version = VersionContent & { id: string; studyId: string; number: number };

/** The build of the draft, which only previews see. */
export const DRAFT_NUMBER = 0;
