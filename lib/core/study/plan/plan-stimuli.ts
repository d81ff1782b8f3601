import { holdsUnder, type Levels } from "../../common/factors.ts";
import { mistake, type Path } from "../../common/problem.ts";
import type { Setting } from "../../questions/question-type.ts";
import { questionTypes } from "../../questions/registry.ts";
import { planEarnings } from "../../stimuli/agents/plan-earnings.ts";
import { rosterOf } from "../../stimuli/agents/roster.ts";
import { planDecision } from "../../stimuli/board/plan-decision.ts";
import { planStimulus } from "../../stimuli/make-stimuli.ts";
import { isMoving, type Placing, type PlannedStimulus } from "../../stimuli/registry.ts";
import type { Request } from "../../stimuli/stimulus-kind.ts";
import type { Workbench } from "../../stimuli/workbench.ts";
import { type Item, SIDE_NAMES, type Side, type Step } from "../file/steps.ts";
import { sideCaptions } from "../version.ts";
import { tellQuestion } from "./tell-question.ts";

export type Shown = Pick<Setting, "sides" | "decision" | "earnings"> & {
  /** In every stage: the sides, or the item's own stimulus, and any board that is asked about. */
  fixed: PlannedStimulus[];
  /** Those of the item's `stimuli`. */
  named: PlannedStimulus[];
  /** The item's policy is at fault, which its questions would only repeat. */
  lacksAgent: boolean;
};

type Place = { step: Step; item: Item; path: Path; condition: Request<Side>["condition"]; levels: Levels };

export function boardsAskedIn({
  questions,
}: Step): { fromItem: boolean; after?: number; hideFeatures?: boolean }[] {
  return questions.flatMap((question) => questionTypes[question.type].board?.(question) ?? []);
}

/** All that one item shows in one condition. */
export async function planStimuli(bench: Workbench, place: Place): Promise<Shown> {
  const { step, item, path, condition, levels } = place;
  const plan = async (side: Side, at: Path, placing: Placing = {}): Promise<PlannedStimulus[]> => {
    const stimulus = await planStimulus(bench, { side, path: at, condition });
    const cannotBeWatched = stimulus && side.mustWatch && !isMoving(stimulus);
    // One item may be an animation in one condition, and a still picture in another.
    const variesByCondition = stimulus?.origin.kind === "explanation" && side.method === undefined;
    if (cannotBeWatched && !variesByCondition)
      bench.findings.push(
        mistake(
          [...at, "mustWatch"],
          "Only a video, or an explanation with the option `animate`, can be watched to its end.",
        ),
      );
    return stimulus
      ? [{ ...stimulus, ...placing, mustWatch: cannotBeWatched ? undefined : side.mustWatch }]
      : [];
  };

  const key = item.pair ? "pair" : "sides";
  const fixed = item[key] ? [] : await plan(item, path);
  const names = item[key]?.map(({ name }, index) => name ?? SIDE_NAMES[index]);
  const findingsBefore = bench.findings.length;
  for (const [index, side] of (item[key] ?? []).entries())
    fixed.push(...(await plan(side, [...path, key, index], { name: names?.[index] })));
  const isBroken = bench.findings.slice(findingsBefore).some(({ severity }) => severity === "error");
  if (names && fixed.length < names.length && !isBroken)
    bench.findings.push(
      mistake([...path, key], "Each side needs a `file`, or a `policy` and a method that draws it."),
    );
  if (names && new Set(names.map((name) => name.toLowerCase())).size < names.length)
    bench.findings.push(mistake([...path, key], "The two sides have the same `name`."));

  const named: PlannedStimulus[] = [];
  for (const [index, entry] of (item.stimuli ?? []).entries()) {
    const { name, caption, onRequest, when } = entry;
    if (holdsUnder(when, levels))
      named.push(...(await plan(entry, [...path, "stimuli", index], { name, caption, onRequest })));
  }

  const roster = rosterOf(bench);
  const [question] = boardsAskedIn(step);
  const player = question && (await roster.find(item, path));
  const asked =
    player &&
    (await bench.attempt([...path, "policy"], () =>
      planDecision(bench, player, { start: item.start, ...question }),
    ));

  const tell = (stimulus: PlannedStimulus): PlannedStimulus =>
    asked
      ? tellQuestion(bench, stimulus, {
          player: player.name,
          asked: { start: item.start, fromItem: question.fromItem, after: question.after },
          path: condition?.path ?? path,
        })
      : stimulus;

  const rivals = fixed.flatMap(({ origin }) => (origin.kind === "explanation" ? roster.named(origin) : []));
  const compares = step.questions.some(({ type }) => questionTypes[type].comparesEarnings);
  const canCompare = compares && rivals.length === names?.length;
  const earnings = canCompare
    ? await bench.attempt([...path, key], () => planEarnings(bench, rivals, [...path, key]))
    : undefined;
  return {
    fixed: asked ? [...fixed.map(tell), asked.board] : fixed,
    named: named.map(tell),
    sides: names && { names, captions: sideCaptions(bench.definition.strings, key === "pair", names.length) },
    decision: asked?.decision,
    earnings,
    lacksAgent:
      (question !== undefined && item.policy !== undefined && !asked) ||
      (compares && (canCompare ? !earnings : isBroken)),
  };
}
