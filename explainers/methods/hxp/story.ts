import type { Game } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import type { Episode } from "../../core/play.ts";
import { actionWords } from "../../drawing/action-words.ts";
import { isStill } from "../../drawing/board-strips.ts";
import { drawStar } from "../../drawing/marks.ts";
import { hasNamedActions } from "../recorded/shown-play.ts";
import type { Sketch } from "./sketch-predicate.ts";

const LEAST_SHOWN = 0.00005;
export const MOST_SKETCHES = 3;
export const BAR_COLOURS = { helped: "#0072b2", hurt: "#d55e00", track: "#eef0f3" };

/** The highest-scoring action may still leave the predicate no chance, or be no better than the other choices. */
export type Mark = "important" | "futile" | "idle";

/** A marked move and what it was for. Its sketches are alternatives. */
export type Card = { mark: Mark; heading: string; lines: string[]; sketches: Sketch[] };

export type Rating = {
  scores: readonly (number | undefined)[];
  marks: ReadonlyMap<number, Mark>;
  /** In time order. */
  cards: readonly Card[];
  /** How to read the bars and the cards. */
  notes: readonly string[];
  /** Follows the cards. */
  remark?: string;
  /** Every mark that an aim's drawing can have. A figure has `caption` in its place. */
  legend: readonly Picture[];
  caption?: string;
};

/** What both the figure and the panels show. */
export type Story<State> = { game: Game<State>; episode: Episode<State>; every?: number; rating?: Rating };

export const BAR_NOTE =
  "A bar shows how much a move changed the chance of the aim, in percentage points, compared with the other possible moves.";

export function markOf(score: number, utility: number): Mark {
  if (utility === 0) return "futile";
  return score < LEAST_SHOWN ? "idle" : "important";
}

export function drawMark(x: number, y: number, mark: Mark): string {
  return drawStar(x, y, 11, mark === "important" ? {} : { fill: "#fff" });
}

export function formatScore(score: number): string {
  const size = Math.abs(score);
  if (size < LEAST_SHOWN) return "0";
  return `${score < 0 ? "−" : "+"}${(100 * size).toFixed(size < 0.001 ? 2 : 1)}`;
}

/** The score that fills half a bar. */
export function largestScore(rating?: Rating): number {
  return Math.max(0.01, ...(rating?.scores ?? []).map((score) => Math.abs(score ?? 0)));
}

export function moveWords<State>({ game, episode }: Story<State>, step: number): string | undefined {
  return hasNamedActions(game) ? actionWords(game, episode.actions[step]) : undefined;
}

export function moveName<State>(story: Story<State>, step: number): string {
  const words = moveWords(story, step);
  return `Move ${step + 1}${words ? `: ${words}` : ""}`;
}

export function shownSteps<State>({ episode, every = 1 }: Story<State>): number[] {
  return [...episode.states.keys()].filter((step) => isStill(step, episode.actions.length, every));
}

function countMoves(count: number): string {
  return `${count} move${count === 1 ? "" : "s"}`;
}

export function horizonNote(moves: number): string {
  return `The chance is that of meeting the aim ${countMoves(moves)} later.`;
}

export function introduction<State>({ episode, every = 1 }: Story<State>): string {
  const gaps = every > 1 ? ` One move in ${every} is shown.` : "";
  return `${countMoves(episode.actions.length)} of one game, in order. Each board shows the position before its move.${gaps}`;
}
