import { at, element, INK, MUTED, RULE, shorten, text } from "../../drawing/svg.ts";
import {
  BAR_COLOURS,
  drawMark,
  formatScore,
  largestScore,
  moveName,
  type Story,
  shownSteps,
} from "./story.ts";

export const WIDTH = 900;
export const MARGIN = 16;
const GAP = 14;
const CAPTION_HEIGHT = 26;
const BAR_HEIGHT = 38;
const COLUMNS = 5;
/** Of every board in the figure, whatever the method and the episode's length. */
export const BOARD_WIDTH = (WIDTH - 2 * MARGIN + GAP) / COLUMNS - GAP;

/** A part of the figure, as wide as the figure. */
export type Band = { svg: string; height: number; description: string };

/** Rightwards from the middle if it helped, leftwards if it hurt. */
function drawBar(score: number | undefined, largest: number, width: number): string {
  const label = { x: width / 2, y: 32, "font-size": 13, "text-anchor": "middle" };
  if (score === undefined) return text("not rated", { ...label, y: 22, fill: MUTED });
  const length = ((width / 2) * Math.abs(score)) / largest;
  const bar = { y: 5, height: 12 };
  return [
    element("rect", { ...bar, width, fill: BAR_COLOURS.track }),
    element("rect", {
      ...bar,
      x: width / 2 - (score < 0 ? length : 0),
      width: length,
      fill: score < 0 ? BAR_COLOURS.hurt : BAR_COLOURS.helped,
    }),
    element("path", { d: `M${width / 2} 3v16`, stroke: INK }),
    text(formatScore(score), label),
  ].join("");
}

function describeEpisode<State>(story: Story<State>): string {
  const { game, episode, rating } = story;
  const lines = shownSteps(story).map((step) => {
    const board = game.board.describe(episode.states[step]);
    if (step === episode.actions.length) return `At the end: ${board}`;
    const score = rating?.scores[step];
    const rated = score === undefined ? "" : `, rated ${formatScore(score)}`;
    const star = rating?.marks.get(step) === "important" ? ", starred" : "";
    return `${board} ${moveName(story, step)}${rated}${star}.`;
  });
  return lines.join("\n");
}

/** Each board under the move that was made there. With a rating, each also stands over that move's bar. */
export function drawEpisode<State>(story: Story<State>): Band {
  const { game, episode, rating } = story;
  const { board } = game;
  const steps = shownSteps(story);
  const width = BOARD_WIDTH;
  const height = (board.height * width) / board.width;
  const frameHeight = CAPTION_HEIGHT + height + (rating ? BAR_HEIGHT : 2);
  const largest = largestScore(rating);
  const frames = steps.map((step, place) => {
    const state = episode.states[step];
    const isEnd = step === episode.actions.length;
    const mark = rating?.marks.get(step);
    const isStarred = mark === "important";
    const caption = shorten(isEnd ? "End" : moveName(story, step), Math.floor(width / 7.3));
    const outline = { x: -4, y: 0, width: width + 8, height: frameHeight + 2, rx: 6 };
    const paint = isStarred
      ? { fill: "#fff6d6", stroke: INK, "stroke-width": 2.5 }
      : { fill: "none", stroke: mark ? INK : RULE, "stroke-dasharray": mark && "5 4" };
    return at(
      MARGIN + (place % COLUMNS) * (width + GAP),
      Math.floor(place / COLUMNS) * (frameHeight + GAP),
      element("rect", { ...outline, ...paint }),
      text(caption, { x: width / 2, y: 18, "font-size": 13, "text-anchor": "middle" }),
      at(
        0,
        CAPTION_HEIGHT,
        element("g", { transform: `scale(${(width / board.width).toFixed(4)})` }, board.draw(state)),
      ),
      rating && !isEnd ? at(0, CAPTION_HEIGHT + height, drawBar(rating.scores[step], largest, width)) : "",
      mark ? drawMark(-2, 1, mark) : "",
    );
  });
  return {
    svg: frames.join(""),
    height: Math.ceil(steps.length / COLUMNS) * (frameHeight + GAP) - GAP + 2,
    description: describeEpisode(story),
  };
}
