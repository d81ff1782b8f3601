import type { Analysis } from "../analysis/results.ts";
import { counted, quotedList } from "../common/collections.ts";
import { groupBy } from "../common/group-by.ts";
import { describeBonus, describeDesign, describeVaryingFactors } from "../flow/describe-design.ts";
import { isAsked } from "../questions/registry.ts";
import { describeLevels } from "../questions/text/codes.ts";
import { rubricOf } from "../questions/text/rubric.ts";
import { writtenQuestions } from "../records/added-criteria.ts";
import type { Selection } from "../records/selection.ts";
import { fileKey } from "../stimuli/media/file-name.ts";
import { estimatedIn, isAnimation, isVideo, kindOf, type Stimulus } from "../stimuli/registry.ts";
import { screensFor } from "../study/design.ts";
import type { StudyDefinition } from "../study/file/schema.ts";
import { isPerCondition, type Step } from "../study/file/steps.ts";
import type { Version } from "../study/version.ts";
import { SOFTWARE } from "./write-html.ts";

export const SOURCES: Record<StudyDefinition["recruitment"]["source"], string> = {
  open: "an open link",
  "single-use": "single-use links",
  prolific: "Prolific",
  mturk: "Mechanical Turk",
  sona: "SONA",
};

export type Sampled = Pick<Analysis, "flow" | "simulated">;

const and = new Intl.ListFormat("en");
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** APA writes numbers under 10 in words. */
function inWords(count: number, noun: string): string {
  return counted(count, noun).replace(/^\d(?= )/, (digit) => NUMBERS[Number(digit)]);
}

function describeOrder({ design, steps }: StudyDefinition): string {
  if (design.order === "blocked") return "in counterbalanced blocks";
  const repeated = steps.filter(isPerCondition);
  const shuffled = repeated.filter(({ shuffle }) => shuffle).map(({ id }) => `“${id}”`);
  const inTurn = `one after another in ${design.labels === "balanced" ? "a counterbalanced" : "a fixed"} order`;
  if (shuffled.length === 0) return `${inTurn} within each step`;
  if (shuffled.length === repeated.length) return "interleaved at random";
  return `interleaved at random in ${and.format(shuffled)} and ${inTurn} in other steps`;
}

/** Who gets what, in words that hold before the study and after it. */
export function describeAllocation({ definition, design: { cells } }: Version): string[] {
  const { design, conditions, steps } = definition;
  return [
    cells.length > 1 &&
      "A newcomer is assigned to the cell that has the fewest participants, and ties are broken at random.",
    conditions.length > 1 &&
      design.type !== "between" &&
      `A participant's conditions come ${describeOrder(definition)}.`,
    steps.some(({ counterbalance }) => counterbalance) &&
      "Which item comes under which condition is counterbalanced.",
  ].filter((sentence) => sentence !== false);
}

function describeParticipants({ versions }: Selection, { flow, simulated }: Sampled): string {
  const sources = and.format(
    new Set(versions.map(({ definition }) => SOURCES[definition.recruitment.source])),
  );
  if (flow.started === 0) return `Recruitment was set to run through ${sources}; nobody has taken part yet.`;
  const who = simulated
    ? `We simulated ${inWords(flow.started, "participant")}, who say nothing about people.`
    : `We recruited ${inWords(flow.started, "participant")} through ${sources}.`;
  const reasons = flow.leftOut
    .filter(({ count }) => count > 0)
    .map(({ label, count }) => `${label[0].toLowerCase()}${label.slice(1)}, n = ${count}`);
  return `${who} ${reasons.length > 0 ? `After exclusions (${reasons.join("; ")}), the` : "The"} analysed sample was N = ${flow.analysed.toLocaleString("en")}.`;
}

function describeConditions(version: Version, { conditionNames, conditionId }: Selection): string[] {
  const { definition } = version;
  const { conditions, design, steps } = definition;
  if (conditions.length === 1) return ["The study had one condition."];
  const names = (ids: string[]): string =>
    and.format(ids.map((id) => conditionNames.get(conditionId(version, id)) ?? id));
  const seen = {
    within: "every condition",
    between: "one condition",
    mixed: `the conditions of one group (${design.groups?.map(({ id, conditions: own }) => `${id}: ${names(own)}`).join("; ")})`,
  }[design.type];
  const isLabelled = JSON.stringify(steps).includes("{label}") || conditions.some(({ guide }) => guide);
  const labels = design.labels === "balanced" ? "counterbalanced" : "fixed";
  return [
    `The study had a ${design.type === "mixed" ? "mixed" : `${design.type}-subjects`} design with ${inWords(conditions.length, "condition")}: ${names(conditions.map(({ id }) => id))}.`,
    `Each participant saw ${seen}${design.type === "between" ? "" : `, ${describeOrder(definition)}`}${isLabelled ? `, under neutral labels that were ${labels}` : ""}.`,
    design.type !== "within" &&
      "Participants were assigned to the group that was smallest when they consented, with ties broken at random.",
    steps.some(({ counterbalance }) => counterbalance) &&
      "Which item came under which condition was counterbalanced.",
  ].filter((sentence) => sentence !== false);
}

function nounOf(stimulus: Stimulus): string {
  const { origin } = stimulus;
  if ("method" in origin)
    return `${isAnimation(stimulus) ? "animated " : ""}explanations made by the method ${origin.method}`;
  if (isVideo(stimulus)) return "videos";
  const nouns: Record<string, string> = {
    table: "tables",
    passage: "texts",
    frames: "series of pictures",
    board: "game boards",
  };
  return nouns[origin.kind] ?? "pictures";
}

function describeEstimates(stimuli: Stimulus[]): string[] {
  const byMethod = groupBy(stimuli, ({ origin }) => ("method" in origin ? origin.method : ""));
  return [...byMethod].flatMap(([method, own]) => {
    const sentences = [...new Set(own.flatMap(estimatedIn))];
    return sentences.length > 0 ? [`The method ${method} rested on estimates.`, ...sentences] : [];
  });
}

function describeMaterials({
  definition: { game, seed, steps },
  screens,
  agentFiles = [],
}: Version): string[] {
  const nouns = new Set(screens.flatMap(({ stimuli }) => stimuli.map(nounOf)));
  const isGenerated = screens.some(({ stimuli }) => stimuli.some((each) => kindOf(each).showsGame));
  const rated = screens.flatMap(({ purpose, questions }) =>
    purpose === "task" ? questions.filter(({ scale }) => scale) : [],
  );
  const scales = [...groupBy(rated, ({ scale }) => scale)].map(
    ([scale, own]) =>
      `${scale} (${inWords(new Set(own.map(({ id, repeats }) => repeats ?? id)).size, "item")}, ${own[0].points}-point)`,
  );
  return [
    nouns.size > 0 && `The stimuli were ${and.format(nouns)}.`,
    game && isGenerated && `Generated stimuli showed the game ${game}, and were drawn with the seed ${seed}.`,
    agentFiles.length > 0 &&
      `Our own agents were read from ${and.format(agentFiles.map(({ agent, name, sha256 }) => `${fileKey(name)} (${agent}; SHA-256 ${sha256.slice(0, 12)}…)`))}.`,
    ...describeEstimates(screens.flatMap(({ stimuli }) => stimuli)),
    scales.length > 0 &&
      `Ratings were averaged into the scale${scales.length > 1 ? "s" : ""} ${and.format(scales)}.`,
    ...[...groupBy(steps, ({ citation }) => citation)].map(
      ([citation, own]) =>
        citation &&
        `Source of the questions of ${quotedList(own.map(({ id }) => id))}: ${citation.replace(/\.$/, "")}.`,
    ),
  ].flatMap((sentence) => sentence || []);
}

/** How many of its items one participant gets, at the least and the most. */
function countItems(step: Step, { definition, design, screens }: Version): number[] {
  const own = screens.filter((screen) => screen.step === step.id);
  const counts = design.cells.map(({ conditions }) => {
    const pools = [
      ...groupBy(screensFor(definition, conditions, own), ({ condition }) => condition).values(),
    ];
    const shares = pools.map(
      (pool) => new Set(pool.map(({ item }) => item)).size / (step.counterbalance ? conditions.length : 1),
    );
    return Math.round(shares.reduce((sum, share) => sum + Math.min(share, step.sample ?? share), 0));
  });
  return [Math.min(...counts), Math.max(...counts)];
}

function describeStep(step: Step, version: Version): string[] {
  const own = version.screens.filter((screen) => screen.step === step.id);
  const asked = new Set(own.flatMap(({ questions }) => questions.filter(isAsked).map(({ id }) => id)));
  if (asked.size === 0) return step.instructions ? ["read the instructions"] : [];
  if (step.purpose === "attention") return [];
  if (step.purpose === "comprehension")
    return [`took a comprehension check (${inWords(step.tries, "attempt")} allowed)`];
  const [least, most] = countItems(step, version);
  const details = [
    `“${step.id}”`,
    step.shuffle && most > 1 && "in random order",
    step.sample && "sampled from a pool",
    step.stages && step.stages.length > 1 && `in up to ${inWords(step.stages.length, "stage")}`,
    step.timeLimit && `${step.timeLimit} s a screen`,
    step.when && "where it applied",
    step.screenOut && "for screening",
  ].filter(Boolean);
  const amount = step.items
    ? `completed ${least < most ? "up to " : ""}${inWords(most, step.purpose === "training" ? "training trial" : "trial")}`
    : `answered ${own.some(({ questions }) => questions.some(({ when }) => when)) ? "up to " : ""}${inWords(asked.size, "question")}${isPerCondition(step) && most > 1 ? " for each condition" : ""}`;
  return [`${amount} (${details.join(", ")})`];
}

function describeProcedure(version: Version): string[] {
  const { steps } = version.definition;
  const checks = Math.max(
    0,
    ...version.design.cells.map(
      ({ conditions }) =>
        screensFor(version.definition, conditions, version.screens).filter(
          ({ purpose }) => purpose === "attention",
        ).length,
    ),
  );
  const minutes = describeDesign(version).cells.flatMap((cell) => cell.minutes);
  const [least, most] = [Math.min(...minutes), Math.max(...minutes)];
  const done = steps.flatMap((step) => describeStep(step, version));
  return [
    done.length > 0 && `After giving informed consent, participants ${and.format(new Set(done))}.`,
    checks > 0 && `The study included ${inWords(checks, "attention check")}.`,
    `It ran online in ${SOFTWARE}, and was estimated to take ${least < most ? `${least} to ` : ""}${most} min.`,
    describeBonus(version.definition)?.replace(" pays ", " paid "),
  ].flatMap((sentence) => sentence || []);
}

function describeRubrics(version: Version): string[] {
  return [...groupBy(writtenQuestions(version), ({ id }) => id)].flatMap(([id, asked]) => {
    const criteria = [...groupBy(asked.flatMap(rubricOf), (criterion) => criterion.id).values()].map(
      ([{ prompt, levels, isAdded }]) =>
        `“${prompt}” (${describeLevels(levels).join(", ")}${isAdded ? "; added after the study was published" : ""})`,
    );
    return criteria.length > 0
      ? `The rubric for coding the written answers to “${id}” asked ${and.format(criteria)}.`
      : [];
  });
}

/** Participants, design, materials and procedure: one paragraph, or if versions are pooled, one more for each. */
export function describeMethods(selection: Selection, sampled: Sampled): string[] {
  const { versions } = selection;
  const participants = describeParticipants(selection, sampled);
  const paragraphs = versions.map((version) =>
    [
      versions.length > 1 ? `Version ${version.number}.` : participants,
      ...describeConditions(version, selection),
      ...describeVaryingFactors(version.design).map((sentence) =>
        sentence.replace(/\) varies(?=[a-z ]+\.$)/, ") varied"),
      ),
      ...describeMaterials(version),
      ...describeProcedure(version),
      ...describeRubrics(version),
    ].join(" "),
  );
  return versions.length > 1 ? [participants, ...paragraphs] : paragraphs;
}
