import type { Range, RuleSketch } from "../../core/game.ts";
import type { Explainer } from "../../core/method.ts";
import type { Moment } from "../../core/recording.ts";
import { formatValue } from "../../drawing/card-board.ts";
import { shorten } from "../../drawing/svg.ts";
import { allows } from "../../environments/range.ts";
import type { Random } from "../../math/random.ts";
import type { Replay } from "../recorded/shown-play.ts";
import { drawRules } from "./draw-rules.ts";
import { nearRules } from "./near-rules.ts";
import { type RecordedTree, recordedTree } from "./recorded-tree.ts";
import { describeRange, exampleBoard, LONGEST_NAME } from "./sketch-rule.ts";
import { depthOf, type Leaf, leafOf, leavesOf, listConditions, rangesAround } from "./tree.ts";

type Examples = RecordedTree["examples"];

/** Whole numbers read best as such. The ends stay open, so that a rule applies to values that were never seen. */
function sayRange(range: Range, seen: readonly number[]): string {
  if (!seen.every(Number.isSafeInteger)) return describeRange(range);
  const [least, most] = [range.above + 1, range.atMost];
  const [isSwitch, inside] = [seen.every((value) => value === 0 || value === 1), Number(allows(range, 1))];
  if (isSwitch || least === most) return `${isSwitch ? inside : most}`;
  if (least === -Infinity) return most === 0 && seen.every((value) => value >= 0) ? "0" : `${most} or less`;
  return most === Infinity ? `${least} or more` : `${least} to ${most}`;
}

/** With as few digits as keep it inside the range. */
function sayValue(value: number, range: Range): string {
  if (Number.isInteger(value)) return formatValue(value);
  const rounded = [2, 3, 4, 6, 9].map((digits) => Number(value.toPrecision(digits)));
  return String(rounded.find((short) => allows(range, short)) ?? value);
}

function sketch(
  { game, recording }: Replay,
  examples: Examples,
  { ranges, state: moment }: { ranges: readonly Range[]; state: Moment },
  isBesideQuestion: boolean,
): RuleSketch {
  const { names, at } = recording.features;
  const values = at(moment);
  const conditions = ranges.flatMap((range, feature) => {
    if (range.above === -Infinity && range.atMost === Infinity) return [];
    const allowed = sayRange(
      range,
      examples.map((example) => example.values[feature]),
    );
    const here = sayValue(values[feature], range);
    // Beside a question, "here" would be taken for its board.
    const isSilent = isBesideQuestion || here === allowed;
    return `${shorten(names[feature], LONGEST_NAME)} is ${allowed}${isSilent ? "" : ` (here\u00a0${here})`}`;
  });
  return {
    conditions: conditions.length > 0 ? conditions : ["Always"],
    boards: [exampleBoard(game, moment)],
  };
}

/** The rules that cover most play, the commonest first, or those near a moment that is asked about. Start N shows each with the Nth of its examples. */
export function recordedRules(
  replay: Replay,
  settings: { depth: number; samples: number; rules: number; random: Random },
): Explainer<Moment> {
  const { game, recording } = replay;
  const { tree, examples, estimated, ...agreement } = recordedTree(replay, settings);
  const leaves = leavesOf(tree);
  const reached = new Map<Leaf, Examples>(leaves.map((leaf) => [leaf, []]));
  for (const example of examples) reached.get(leafOf(tree, example.values))?.push(example);
  const all = [...reached]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([leaf, own]) => ({
      leaf,
      ranges: rangesAround(tree, own[0].values),
      share: own.length / examples.length,
      moments: settings.random.shuffled(
        own.filter(({ action }) => action === leaf.action).map(({ moment }) => moment),
      ),
    }));
  const near = (asked: Moment, random: Random): typeof all =>
    nearRules(tree, {
      values: recording.features.at(asked),
      legal: game.legalActions(asked),
      count: settings.rules,
      random,
    }).flatMap(({ leaf }) => all.filter((rule) => rule.leaf === leaf));
  return (start, random, asked) => {
    const shown = asked === undefined ? all.slice(0, settings.rules) : near(asked, random);
    const coverage =
      shown.reduce((sum, { leaf }) => sum + (reached.get(leaf)?.length ?? 0), 0) / examples.length;
    const shortfall = `The ${shown.length} rules shown, of ${leaves.length}, cover ${Math.floor(100 * coverage)}% of the play. Raise rules, or lower depth, to show all.`;
    const rules = shown.map(({ moments, ...rule }) => {
      const state = moments[recording.episodeOf(start) % moments.length];
      return { ...rule, state, step: state - recording.episodes[recording.episodeOf(state)].first };
    });
    return {
      data: {
        ...agreement,
        depth: depthOf(tree),
        leaves: leaves.length,
        coverage,
        rules: rules.map(({ leaf, ranges, share, state, step }) => ({
          leaf: leaves.indexOf(leaf),
          action: game.actions[leaf.action],
          conditions: listConditions(recording.features.names, ranges),
          share,
          step,
          state,
          policyAction: game.actions[recording.action(state)],
        })),
      },
      estimated: coverage < 1 && asked === undefined ? [...estimated, shortfall] : estimated,
      targets: rules.map(({ state }) => state),
      draw: () => drawRules(game, rules, (rule) => sketch(replay, examples, rule, asked !== undefined)),
    };
  };
}
