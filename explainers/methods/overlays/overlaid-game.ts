import type { Game } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import type { Bar } from "../../core/panels.ts";
import type { Picture } from "../../core/picture.ts";
import { greedyAction } from "../../core/policy.ts";
import { at, element } from "../../drawing/svg.ts";
import { boardTile, shownWidthOf } from "../../drawing/tiles.ts";
import type { Random } from "../../math/random.ts";
import { alsoSaying, type Block, scaled } from "../decisions/sheet.ts";
import { gameDefaults } from "../game-defaults.ts";
import {
  BARS_KEY,
  BARS_NOTES,
  describeBars,
  drawBars,
  drawLegend,
  kindSymbols,
  stackedBars,
  thinBarsHeight,
} from "../reward-parts/draw-bars.ts";
import { rewardParts } from "../reward-parts/reward-parts.ts";
import { valueParts } from "../reward-parts/value-parts.ts";
import {
  describeSaliency,
  drawFeatureBars,
  drawSaliencyOver,
  featureBars,
  featureBarsHeight,
  SALIENCY_KEYS,
  saliencyLegend,
  saliencyNotes,
} from "../saliency/draw-saliency.ts";
import { measureSaliency } from "../saliency/measure-saliency.ts";

const GAP = 5;
const INSET = 2;
const MOST_REMEMBERED = 1000;

/** What is added to each board. A `panel` goes under it, and is `height` tall. */
export type Overlay<State> = {
  height: number;
  at(state: State, width: number): { over?: string; panel?: Block; bars?: Bar[]; words: string };
  /** How to read it. */
  key: string;
  legend?(width: number): Block;
  /** The same among panels, where `bars` stand for the `panel`. */
  notes: readonly string[];
  symbols: readonly Picture[];
  estimated: readonly string[];
};

export function saliencyOverlay<State>(subject: Subject<State>, random: Random): Overlay<State> {
  const { game } = subject;
  const measure = measureSaliency(subject, random);
  return {
    height: measure.over === "features" ? featureBarsHeight(game.features?.names.length ?? 0) : 0,
    key: SALIENCY_KEYS[measure.over],
    notes: saliencyNotes(measure.over),
    symbols: saliencyLegend(measure.over),
    estimated: measure.estimated,
    at(state, width) {
      const found = measure.at(state);
      return {
        over: drawSaliencyOver(game, found),
        panel: found.over === "features" ? drawFeatureBars(found, width) : undefined,
        bars: featureBars(found),
        words: describeSaliency(game, found),
      };
    },
  };
}

export function rewardPartsOverlay<State>(subject: Subject<State>, random: Random): Overlay<State> {
  const { game, policy } = subject;
  const values = valueParts(subject, rewardParts.options.parse(gameDefaults(rewardParts, game)), random);
  const { names, estimated } = values;
  return {
    height: thinBarsHeight(game.actions.length, names.length),
    key: `${BARS_KEY} From top to bottom, a move's bars are for:`,
    legend: (width) => drawLegend(names, width),
    notes: [...BARS_NOTES, "The move that it made stands out."],
    symbols: kindSymbols(names),
    estimated,
    at(state, width) {
      const chart = { names, rows: values.at(state), chosen: greedyAction(policy, state) };
      return {
        panel: drawBars(game, chart, { width, isThin: true }),
        bars: stackedBars(game, chart),
        words: describeBars(game, chart),
      };
    },
  };
}

/**
 * The game with the overlays on its board. It has no map and no style of rules, so that methods show boards in their place.
 * Panels are drawn to be read where the board is shown `shownWidth` wide.
 */
export function overlaidGame<State>(
  game: Game<State>,
  overlays: readonly Overlay<State>[],
  shownWidth: number,
): Game<State> {
  const { board, features } = game;
  const factor = board.width / shownWidth;
  const tops = [0];
  for (const [index, { height }] of overlays.entries())
    tops.push(tops[index] + (height > 0 ? height + GAP + INSET : 0));
  const height = Math.ceil(tops[overlays.length] * factor);
  // A highlighted board is set on a dark frame.
  const ground =
    height > 0 ? element("rect", { y: board.height, width: board.width, height, fill: "#fff" }) : "";
  const known = new Map<string, ReturnType<Overlay<State>["at"]>[]>();
  const addedTo = (state: State): ReturnType<Overlay<State>["at"]>[] => {
    if (game.isTerminal(state)) return [];
    // A key may leave out what only rewards read, such as Door-Key's clock.
    const name = `${game.key(state)} ${JSON.stringify(state)}`;
    const added = known.get(name) ?? overlays.map((overlay) => overlay.at(state, shownWidth - 2 * INSET));
    if (known.size === MOST_REMEMBERED) known.clear();
    known.set(name, added);
    return added;
  };
  return {
    ...game,
    features: features && { ...features, ruleStyle: undefined },
    board: {
      width: board.width,
      height: board.height + height,
      legend: board.legend,
      moreLegend: board.moreLegend,
      cellSide: board.cellSide,
      trim: board.trim,
      footer: height,
      shownWidth: shownWidthOf(board),
      tile(state, options) {
        const added = addedTo(state);
        const over = [...added, options].map((layer) => layer.over ?? "").join("");
        const bars = added.flatMap((layer) => layer.bars ?? []);
        const tile = alsoSaying(
          boardTile(board, state, { ...options, over }),
          added.map(({ words }) => words).join(" "),
        );
        return bars.length > 0 ? { ...tile, bars } : tile;
      },
      draw: (state, options) =>
        board.draw(state, options) +
        ground +
        addedTo(state)
          .map(({ over = "", panel }, index) =>
            panel
              ? at(INSET * factor, board.height + (tops[index] + GAP) * factor, scaled(panel, factor).svg)
              : over,
          )
          .join(""),
      describe: (state) => [board.describe(state), ...addedTo(state).map(({ words }) => words)].join(" "),
    },
  };
}
