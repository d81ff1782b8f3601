import { seededRandom } from "#explainers/math/random.ts";
import { counted } from "../common/collections.ts";
import { CONDITION, holdsUnder, type Levels, passesFactor } from "../common/factors.ts";
import { groupBy } from "../common/group-by.ts";
import { listed, type When } from "../common/when.ts";
import { isAsked } from "../questions/registry.ts";
import { isAnimation } from "../stimuli/registry.ts";
import { type Cell, levelsOn, sharedLevels } from "../study/design.ts";
import type { Factor, Varies } from "../study/design-format.ts";
import type { Step } from "../study/file/steps.ts";
import { drawAssignment } from "./draw-assignment.ts";
import { type Described, estimateMinutes, type Shown } from "./estimate-minutes.ts";
import { writeMoney } from "./money.ts";

/** The design in sentences, so that a researcher can see that the file says what they meant. */
export type DescribedDesign = {
  overview: string[];
  /** `minutes` is a rough guess: with no branch taken, and with all. */
  cells: { id: string; summary: string; minutes: [least: number, most: number]; steps: string[] }[];
};

const and = new Intl.ListFormat("en");
const or = new Intl.ListFormat("en", { type: "disjunction" });

const VARIES: Record<Varies, string> = {
  single: "does not vary",
  between: "varies between participants",
  within: "varies within each participant",
  mixed: "varies both within and between participants",
};

function describeFactor({ id, levels, varies }: Factor): string {
  return `The ${id === CONDITION ? id : `factor ${id}`} (${levels.join(", ")}) ${VARIES[varies]}.`;
}

/** For a paper, which has no use for a factor of one level. */
export function describeVaryingFactors({ factors }: Described["design"]): string[] {
  return factors.filter(({ id, varies }) => id !== CONDITION && varies !== "single").map(describeFactor);
}

export function describeBonus({ recruitment: { bonus } }: Described["definition"]): string | undefined {
  const most = bonus?.max ? `, up to ${writeMoney(bonus.max, bonus.currency)}` : "";
  return (
    bonus &&
    `Each point of credit pays a bonus of ${writeMoney(bonus.perCredit, bonus.currency, { isRate: true })}${most}.`
  );
}

export function describeDesign(study: Described): DescribedDesign {
  const { definition, design } = study;
  const { targetPerCell } = definition.recruitment;
  const { length } = design.cells;
  const target =
    targetPerCell &&
    (length > 1
      ? `, of ${targetPerCell} participants each: ${targetPerCell * length} in all`
      : `, of ${targetPerCell} participants`);
  const overview = [
    `There ${length > 1 ? "are" : "is"} ${counted(length, "cell")}${target || ""}.`,
    ...design.factors.filter(({ varies }, index) => index > 0 || varies !== "single").map(describeFactor),
    describeBonus(definition),
  ];
  return {
    overview: overview.filter((each) => each !== undefined),
    cells: design.cells.map((cell) => describeCell(study, cell)),
  };
}

function describeCell(study: Described, { id, conditions, arms }: Cell): DescribedDesign["cells"][number] {
  const { definition } = study;
  const screens = drawAssignment(study, arms[0], seededRandom(1)).order.map((index) => study.screens[index]);
  const levelsOf = (screen: Shown): Levels => levelsOn(screen, definition, conditions);
  const [fewest, all] = [false, true].map((ofAnswers) =>
    screens
      .filter((screen) => holdsUnder(screen.when, levelsOf(screen), ofAnswers))
      .map((screen) => ({
        ...screen,
        questions: screen.questions.filter(
          (each) => isAsked(each) && holdsUnder(each.when, levelsOf(screen), ofAnswers),
        ),
      })),
  );
  const questions = all.flatMap((screen) =>
    screen.questions.map((each) => ({ ...each, purpose: screen.purpose })),
  );
  const scored = questions.filter(
    ({ purpose, expected, credit }) => purpose === "task" && (expected ?? credit) !== undefined,
  );
  const minutes: [number, number] = [estimateMinutes(study, fewest), estimateMinutes(study, all)];
  const levels = Object.entries(sharedLevels(definition, conditions)).map((pair) => pair.join(" "));
  const who =
    definition.design.type === "within"
      ? "Everyone"
      : `Cell ${id}${levels.length > 0 ? ` (${levels.join(", ")})` : ""}`;
  const amounts = `${counted(all.length, "screen")}, ${counted(questions.length, "question")}, ${scored.length} scored`;
  const time = `${minutes[0] < minutes[1] ? `${minutes[0]} to ` : ""}${counted(minutes[1], "minute")}`;
  const byStep = groupBy(all, ({ step }) => step);
  return {
    id,
    summary: `${who} sees ${conditions.join(", ")}: ${fewest.length < all.length ? "up to " : ""}${amounts}. It takes roughly ${time}.`,
    minutes,
    steps: definition.steps.flatMap((step) => {
      const own = byStep.get(step.id);
      return own ? describeStep(step, own, levelsOf(own[0])) : [];
    }),
  };
}

function describeStep(step: Step, screens: Shown[], levels: Levels): string {
  const { id, purpose, when, screenOut, shuffle, among, counterbalance, showPoints } = step;
  const items = groupBy(screens, ({ item }) => item);
  const isPage = screens.every(({ questions }) => questions.length === 0);
  const kind = isPage
    ? "page"
    : purpose === "task" || purpose === "training"
      ? `${purpose} ${step.items ? "item" : "screen"}`
      : `${purpose} check`;
  // As written: the cell's first condition may lack an early stage.
  const placeOf = ([{ stage }]: Shown[]): number => step.stages?.findIndex(({ id }) => id === stage) ?? 0;
  const stages = [...groupBy(screens, ({ stage }) => stage).values()]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((own) => describeStage(step, own, levels));
  const rule = when && describeWhen(when, levels);
  const clauses = [
    counted(items.size, kind),
    shuffle && items.size > 1 && "in random order",
    counterbalance && "each in one condition",
    among && `hidden among ${among}`,
    rule && `only if ${rule}`,
  ];
  const sentences = [
    `${id}: ${clauses.filter(Boolean).join(", ")}.`,
    ...stages,
    showPoints && "Points are told.",
    screenOut &&
      holdsUnder(screenOut, levels) &&
      `The study ends if ${describeWhen(screenOut, levels) || "they come this far"}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function describeStage({ stages }: Step, screens: Shown[], levels: Levels): string {
  const [{ stage, timeLimit, leastTime }] = screens;
  const distinct = (words: string[]): string => and.format(new Set(words));
  const shown = screens.flatMap(({ stimuli, sides, paired }) => {
    const count = paired ? 2 : (sides ?? 0);
    const others = stimuli.slice(count).map((stimulus) => {
      const { name, origin, onRequest } = stimulus;
      const what =
        name ??
        ("method" in origin
          ? `${isAnimation(stimulus) ? "an animation" : "a picture"} by ${origin.method}`
          : origin.kind === "frames"
            ? "frames"
            : `a ${origin.kind}`);
      return onRequest ? `${what} on request` : what;
    });
    return count > 0 ? [`${count} sides`, ...others] : others;
  });
  const asked = screens.flatMap(({ questions }) =>
    questions.map(({ id, when }) => {
      const rule = when && describeWhen(when, levels);
      return rule ? `${id} (if ${rule})` : id;
    }),
  );
  const when = stages?.find(({ id }) => id === stage)?.when;
  const rule = when && describeWhen(when, levels);
  const clauses = [
    shown.length > 0 && `shows ${distinct(shown)}`,
    asked.length > 0 && `asks ${distinct(asked)}`,
    leastTime && `takes at least ${leastTime} s`,
    timeLimit && `ends after ${timeLimit} s`,
  ].filter(Boolean);
  if (stage === undefined) return clauses.length > 0 ? `It ${clauses.join("; ")}.` : "";
  return `Stage ${stage}${rule ? `, if ${rule},` : ""} ${clauses.join("; ") || "shows its text"}.`;
}

/** What is left to decide once the factors are known: "" if nothing is. */
export function describeWhen(when: When, levels: Levels, isPart = false): string {
  if (holdsUnder(when, levels, false) || (when.factor && !passesFactor(when, levels))) return "";
  const parts = (when.all ?? when.any)?.map((each) => describeWhen(each, levels, true)).filter(Boolean);
  if (parts)
    return isPart && parts.length > 1
      ? `(${parts.join(when.all ? " and " : " or ")})`
      : parts.join(when.all ? " and " : " or ");
  const quoted = (values: When["is"]): string => or.format(listed(values).map((value) => `“${value}”`));
  const { question, is, isNot, atLeast, atMost } = when;
  const bounds = [
    is && quoted(is),
    isNot && `not ${quoted(isNot)}`,
    atLeast !== undefined && `at least ${atLeast}`,
    atMost !== undefined && `at most ${atMost}`,
  ];
  return `${question} is ${bounds.filter(Boolean).join(" and ")}`;
}
