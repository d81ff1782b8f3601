import type { ShownBoard } from "../../core/game.ts";
import type { Bar, Panel, Panels, Tile } from "../../core/panels.ts";
import type { Picture } from "../../core/picture.ts";
import { element, INK } from "../../drawing/svg.ts";
import { boardPicture, boardTile, frameSymbol, legendOf, symbol } from "../../drawing/tiles.ts";
import {
  BAR_COLOURS,
  type Card,
  drawMark,
  formatScore,
  introduction,
  largestScore,
  type Mark,
  MOST_SKETCHES,
  moveName,
  moveWords,
  type Story,
  shownSteps,
} from "./story.ts";

const STAR = symbol("Rated as important", (x, y) => drawMark(x, y + 1, "important"));
const HOLLOW_STAR = symbol("Rated highest, but no help", (x, y) => drawMark(x, y + 1, "idle"));

function barSymbol(description: string, way: -1 | 1): Picture {
  const fill = way < 0 ? BAR_COLOURS.hurt : BAR_COLOURS.helped;
  return symbol(
    description,
    (x, y) =>
      element("rect", { y: y - 5, width: 2 * x, height: 10, fill: BAR_COLOURS.track }) +
      element("path", { d: `M${x} ${y - 5}h${9 * way}v10H${x}z`, fill }) +
      element("path", { d: `M${x} ${y - 8}v16`, stroke: INK }),
  );
}

const RATING_LEGEND = [
  STAR,
  frameSymbol("Move with a gold star", "solid"),
  HOLLOW_STAR,
  frameSymbol("Move with a hollow star", "dashed"),
  barSymbol("Helped the aim", 1),
  barSymbol("Hurt the aim", -1),
];

const starOf = (mark: Mark): Picture => (mark === "important" ? STAR : HOLLOW_STAR);

function scoreBar(score: number, largest: number): Bar {
  const colour = score < 0 ? BAR_COLOURS.hurt : BAR_COLOURS.helped;
  return {
    value: formatScore(score),
    zero: 0.5,
    parts: [{ from: 0.5, to: 0.5 + score / largest / 2, colour }],
  };
}

function moveTile<State>(story: Story<State>, step: number, largest: number): Tile {
  const { game, episode, rating } = story;
  const tile = boardTile(game.board, episode.states[step]);
  if (step === episode.actions.length) return { ...tile, caption: "End" };
  const [score, mark] = [rating?.scores[step], rating?.marks.get(step)];
  // A caption that wrapped would push its board out of line, so the move is named under a picture.
  const words = tile.picture && moveWords(story, step);
  return {
    ...tile,
    caption: words ? `Move ${step + 1}` : moveName(story, step),
    badge: mark && starOf(mark),
    frame: mark && (mark === "important" ? "solid" : "dashed"),
    bars: [...(score === undefined ? [] : [scoreBar(score, largest)]), ...(tile.bars ?? [])],
    lines: [
      ...(rating && score === undefined ? ["Not rated"] : []),
      ...(words ? [words] : []),
      ...(tile.lines ?? []),
    ],
  };
}

function cardPanels<State>(board: ShownBoard<State>, { mark, heading, lines, sketches }: Card): Panel[] {
  const hidden = sketches.length - MOST_SKETCHES;
  return sketches.slice(0, MOST_SKETCHES).map(({ words, gist, svg }, index) => ({
    title: heading,
    symbol: starOf(mark),
    lines: [
      ...(index === 0 ? lines : ["Or else:"]),
      ...gist,
      ...(hidden > 0 && index === MOST_SKETCHES - 1 ? [`Other ways, not shown: ${hidden}.`] : []),
    ],
    tiles: svg ? [{ picture: boardPicture(board, svg, `The aim: ${words}.`) }] : [],
    isBeside: true,
    isCard: true,
  }));
}

export function storyPanels<State>(story: Story<State>): Panels {
  const { game, rating } = story;
  const largest = largestScore(rating);
  return {
    panels: [
      { isNote: true, lines: [introduction(story), ...(rating ? [rating.notes.join(" ")] : [])] },
      { tiles: shownSteps(story).map((step) => moveTile(story, step, largest)) },
      ...(rating?.cards ?? []).flatMap((card) => cardPanels(game.board, card)),
      ...(rating?.remark ? [{ isNote: true, lines: [rating.remark] }] : []),
    ],
    legend: [...legendOf(game.board), ...(rating ? [...RATING_LEGEND, ...rating.legend] : [])],
  };
}
