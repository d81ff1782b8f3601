import type { Game } from "../../core/game.ts";
import type { Episode } from "../../core/play.ts";
import { isStill } from "../../drawing/board-strips.ts";
import { drawStar } from "../../drawing/marks.ts";
import { at, element, INK, MUTED, RULE, shorten, text } from "../../drawing/svg.ts";
import { hasNamedActions } from "../recorded/shown-play.ts";

export const WIDTH = 900;
export const MARGIN = 16;
const GAP = 14;
const CAPTION_HEIGHT = 26;
const BAR_HEIGHT = 38;
const LEAST_SHOWN = 0.00005;

/** A part of a picture, as wide as the picture. */
export type Panel = { svg: string; height: number; description: string };

/** The highest-scoring action may still leave the predicate no chance, or be no better than the other choices. */
export type Mark = "important" | "futile" | "idle";

export function markOf(score: number, utility: number): Mark {
  if (utility === 0) return "futile";
  return score < LEAST_SHOWN ? "idle" : "important";
}

export type Notes = { scores: readonly (number | undefined)[]; marks: ReadonlyMap<number, Mark> };

function formatScore(score: number): string {
  const size = Math.abs(score);
  if (size < LEAST_SHOWN) return "0";
  return `${score < 0 ? "−" : "+"}${(100 * size).toFixed(size < 0.001 ? 2 : 1)}`;
}

export function drawMark(x: number, y: number, mark: Mark): string {
  return drawStar(x, y, 11, mark === "important" ? {} : { fill: "#fff" });
}

export function moveName<State>(game: Game<State>, { actions }: Episode<State>, step: number): string {
  return `Move ${step + 1}${hasNamedActions(game) ? `: ${game.actions[actions[step]]}` : ""}`;
}

/** Rightwards from the middle if it helped, leftwards if it hurt. */
function drawBar(score: number | undefined, largest: number, width: number): string {
  const label = { x: width / 2, y: 32, "font-size": 13, "text-anchor": "middle" };
  if (score === undefined) return text("not rated", { ...label, y: 22, fill: MUTED });
  const length = ((width / 2) * Math.abs(score)) / largest;
  const bar = { y: 5, height: 12 };
  return [
    element("rect", { ...bar, width, fill: "#eef0f3" }),
    element("rect", {
      ...bar,
      x: width / 2 - (score < 0 ? length : 0),
      width: length,
      fill: score < 0 ? "#d55e00" : "#0072b2",
    }),
    element("path", { d: `M${width / 2} 3v16`, stroke: INK }),
    text(formatScore(score), label),
  ].join("");
}

function describeEpisode<State>(
  game: Game<State>,
  episode: Episode<State>,
  steps: readonly number[],
  notes?: Notes,
): string {
  const lines = steps.map((step) => {
    const board = game.board.describe(episode.states[step]);
    if (step === episode.actions.length) return `At the end: ${board}`;
    const score = notes?.scores[step];
    const rating = score === undefined ? "" : `, rated ${formatScore(score)}`;
    const star = notes?.marks.get(step) === "important" ? ", starred" : "";
    return `${board} ${moveName(game, episode, step)}${rating}${star}.`;
  });
  return lines.join("\n");
}

/** Each board under the move that was made there. With `notes`, each also stands over that move's bar. */
export function drawEpisode<State>(
  game: Game<State>,
  episode: Episode<State>,
  notes?: Notes,
  every = 1,
): Panel {
  const { board } = game;
  const steps = [...episode.states.keys()].filter((step) => isStill(step, episode.actions.length, every));
  const mostColumns = board.width > 1.25 * board.height ? 5 : 6;
  const columns = Math.max(5, Math.ceil(steps.length / Math.ceil(steps.length / mostColumns)));
  const width = (WIDTH - 2 * MARGIN + GAP) / columns - GAP;
  const height = (board.height * width) / board.width;
  const frameHeight = CAPTION_HEIGHT + height + (notes ? BAR_HEIGHT : 2);
  const largest = Math.max(0.01, ...(notes?.scores ?? []).map((score) => Math.abs(score ?? 0)));
  const frames = steps.map((step, place) => {
    const state = episode.states[step];
    const isEnd = step === episode.actions.length;
    const mark = notes?.marks.get(step);
    const isStarred = mark === "important";
    const caption = shorten(isEnd ? "End" : moveName(game, episode, step), Math.floor(width / 7.3));
    const outline = { x: -4, y: 0, width: width + 8, height: frameHeight + 2, rx: 6 };
    const paint = isStarred
      ? { fill: "#fff6d6", stroke: INK, "stroke-width": 2.5 }
      : { fill: "none", stroke: mark ? INK : RULE, "stroke-dasharray": mark && "5 4" };
    return at(
      MARGIN + (place % columns) * (width + GAP),
      Math.floor(place / columns) * (frameHeight + GAP),
      element("rect", { ...outline, ...paint }),
      text(caption, { x: width / 2, y: 18, "font-size": 13, "text-anchor": "middle" }),
      at(
        0,
        CAPTION_HEIGHT,
        element("g", { transform: `scale(${(width / board.width).toFixed(4)})` }, board.draw(state)),
      ),
      notes && !isEnd ? at(0, CAPTION_HEIGHT + height, drawBar(notes.scores[step], largest, width)) : "",
      mark ? drawMark(-2, 1, mark) : "",
    );
  });
  return {
    svg: frames.join(""),
    height: Math.ceil(steps.length / columns) * (frameHeight + GAP) - GAP + 2,
    description: describeEpisode(game, episode, steps, notes),
  };
}
