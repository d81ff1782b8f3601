import { listWords } from "#explainers/drawing/list-words.ts";
import { minipacman as game } from "#explainers/environments/minipacman/game.ts";
import {
  DESTINATIONS,
  DISTANCES,
  MOVES,
  NEIGHBOURS,
  NOWHERE,
} from "#explainers/environments/minipacman/maze.ts";
import { hasFood, type PacmanState } from "#explainers/environments/minipacman/rules.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { valueParts } from "#explainers/methods/reward-parts/value-parts.ts";
import { showsNothing } from "#explainers/methods/saliency/draw-saliency.ts";
import { measureSaliency } from "#explainers/methods/saliency/measure-saliency.ts";
import { numberedStart } from "#explainers/prepare-explainer.ts";
import type { Folder, Row } from "./materials.ts";
import { eat, moveOf } from "./players.ts";
import { type Prospect, prospectOf } from "./prospects.ts";

/** `parts` are the move's value by kind of reward. */
type Way = Prospect & { move: number; parts: number[]; total: number };
type Decision = { start: number; state: PacmanState; chosen: Way; others: Way[] };

const WAYS = ["Left", "Right", "Up", "Down"];
const CLEAR_LEAD = 0.06;
/** As in the study files, so that these are the boards and the bars that participants get. */
const [SEED, PLAYOUTS] = [1, { playouts: 100, horizon: 100 }];

const isRisky = ({ caught, pill }: Prospect): boolean => caught + pill >= 0.1;

/** A way can be worth more for food that comes sooner, and still clear the board later. Said in words, that misleads. */
function isQuickest({ chosen, others }: Decision): boolean {
  const moves = ({ movesToClear = Infinity }: Way): number => Math.round(movesToClear);
  return others.every((other) => isRisky(other) || moves(chosen) <= moves(other));
}

/**
 * Junctions among the starts from `first` on, as many for each way. The move of `eat` there has clearly the highest
 * value, so that what is said of it does not speak against it. At half of them, another way would be risky.
 */
function chooseDecisions(
  perWay: number,
  first: number,
  fits: (decision: Decision) => boolean = () => true,
): Decision[] {
  const subject = { game, ...eat };
  const values = valueParts(subject, PLAYOUTS, seededRandom(SEED, "prepare"));
  const saliency = measureSaliency(subject, seededRandom(SEED, "prepare"));
  const found: Decision[] = [];
  for (let start = first; found.length < perWay * WAYS.length; start++) {
    const state = numberedStart<PacmanState>(game, SEED, start);
    const move = moveOf(eat, state);
    const alike = found.filter(({ chosen }) => chosen.move === move);
    if (NEIGHBOURS[state.pacman].length < 3 || move >= WAYS.length || alike.length === perWay) continue;
    if (alike.some((other) => other.state.pacman === state.pacman) || showsNothing(saliency.at(state)))
      continue;
    const ranked = values.at(state).sort((a, b) => b.total - a.total);
    if (ranked[0].action !== move || ranked[0].total - ranked[1].total < CLEAR_LEAD) continue;
    const [chosen, ...others] = ranked
      .filter(({ action }) => action < WAYS.length)
      .map(({ action, ...value }) => ({ move: action, ...value, ...prospectOf(state, action) }));
    const asRisky = found.filter((other) => other.others.some(isRisky) === others.some(isRisky));
    const decision = { start, state, chosen, others: others.sort((a, b) => a.move - b.move) };
    if (asRisky.length < 2 * perWay && fits(decision)) found.push(decision);
  }
  return found;
}

function questions(decisions: Decision[]): Row[] {
  return decisions.map(({ start, chosen }, index) => ({
    id: `board-${index + 1}`,
    start,
    move: WAYS[chosen.move],
  }));
}

/** Earlier starts are left for its examples. */
export function writePredictThenSee(folder: Folder): void {
  folder.csv("boards", questions(chooseDecisions(2, 10)));
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const steps = (count: number): string => `${count} ${count === 1 ? "step" : "steps"}`;

/** What lies that way, with nothing on what comes of it. */
function facts(state: PacmanState, { move }: Way): string {
  const cell = DESTINATIONS[state.pacman][move];
  const held = cell === state.pill ? "the pill" : hasFood(state, cell) ? "food" : "no food";
  const ghost = cell === state.ghost ? "is on it" : `is ${steps(DISTANCES[cell][state.ghost])} from it`;
  const pill = [NOWHERE, cell].includes(state.pill)
    ? ""
    : ` The pill is ${steps(DISTANCES[cell][state.pill])} from it.`;
  return `The next square that way has ${held}. The ghost ${ghost}.${pill}`;
}

/** For the food, the ghost and the pill. */
function consequences({ movesToClear, caught, pill }: Prospect): string[] {
  return [
    movesToClear
      ? `needs about ${Math.round(movesToClear)} moves to eat all the food`
      : "never eats all the food",
    `is caught in ${percent(caught)} of games`,
    `takes the pill in ${percent(pill)} of games`,
  ];
}

const going = ({ move }: Way): string => `Going ${MOVES[move].name}`;

/** The one consequence in which the chosen move gains most over the other. */
function mainReason(chosen: Way, other: Way): string[] {
  const [eating, caught, clearing, pill] = chosen.parts.map((points, part) => points - other.parts[part]);
  // Whoever is caught loses the food too, so a real danger is the reason whatever the food is worth.
  const part = isRisky(other) ? (caught > pill ? 1 : 2) : 0;
  const [ours, theirs] = [chosen, other].map((prospect) => consequences(prospect)[part]);
  if (ours === theirs && eating + clearing > 0)
    return [`${going(chosen)}, it gets its food sooner.`, `${going(other)}, it gets its food later.`];
  return [`${going(chosen)}, it ${ours}.`, `${going(other)}, it ${theirs}.`];
}

export function writeAskWhy(folder: Folder): void {
  const taught = chooseDecisions(1, 1, isQuickest);
  const lessons = [];
  for (const [index, { start, state, chosen, others }] of taught.entries()) {
    const id = `lesson-${index + 1}`;
    const [worst] = others.toSorted((a, b) => a.total - b.total);
    const row: Row = { id, start };
    for (const [column, prospect] of Object.entries({ why: chosen, not1: others[0], not2: others[1] })) {
      row[column] = MOVES[prospect.move].name;
      row[`${column}_facts`] = facts(state, prospect);
      row[`${column}_main`] = (
        prospect === chosen ? mainReason(chosen, worst) : mainReason(chosen, prospect).reverse()
      ).join(" ");
      row[`${column}_all`] = `${going(prospect)}, it ${listWords(consequences(prospect))}.`;
    }
    lessons.push(row);
  }
  folder.csv("lessons", lessons);
  folder.csv("boards", questions(chooseDecisions(2, taught[taught.length - 1].start + 1)));
}
