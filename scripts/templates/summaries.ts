import type { Picture } from "#explainers/core/picture.ts";
import type { Episode } from "#explainers/core/play.ts";
import { at, picture, text } from "#explainers/drawing/svg.ts";
import { BOARD_HEIGHT, BOARD_WIDTH, drawBoard } from "#explainers/environments/minipacman/draw-board.ts";
import { minipacman as game } from "#explainers/environments/minipacman/game.ts";
import { caughtGhost, foodLeft, type PacmanState } from "#explainers/environments/minipacman/rules.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { chooseMoments } from "#explainers/methods/highlights/choose-moments.ts";
import { stateImportance, valueOptions } from "#explainers/methods/importance/state-importance.ts";
import type { Folder, Row } from "./materials.ts";
import { eat, hunt, type Player, playGames } from "./players.ts";

type Kind = "highlights" | "random" | "first";
type Game = Episode<PacmanState>;

const CLIPS = 3;
const CLIP_BOARDS = 5;
const GAMES_SUMMARISED = 5;
const GAMES_MEASURED = 300;

/** Every clip has as many boards, so that no video's length says anything about its player. */
function summarise(player: Player, kind: Kind, seed: string): PacmanState[][] {
  const games = playGames(player, GAMES_SUMMARISED, seed).filter(
    ({ states }) => states.length >= CLIP_BOARDS,
  );
  const random = seededRandom(seed, kind);
  const options = valueOptions.parse({ values: "simulated" });
  const importance = {
    highlights: stateImportance({ game, ...player }, options, random),
    random: () => random.next(),
    first: () => 0,
  }[kind];
  const moments = games.flatMap(({ states, actions }, episode) =>
    actions.map((_, step) => ({ episode, step, importance: importance(states[step]) })),
  );
  const keys = games.map(({ states }) => states.map(game.key));
  return chooseMoments(moments, keys, { count: CLIPS, gap: CLIP_BOARDS + 1 }).map(({ episode, step }) => {
    const { states } = games[episode];
    const first = Math.max(0, Math.min(step - 2, states.length - CLIP_BOARDS));
    return states.slice(first, first + CLIP_BOARDS);
  });
}

/** A clip's first board is held for two frames, to find the pieces by. The footer keeps a browser's controls off the board. */
function framesOf(clips: PacmanState[][]): Picture[] {
  const [heading, footer] = [16, 32];
  return clips.flatMap((boards, clip) =>
    [boards[0], ...boards].map((state) =>
      picture(
        { width: BOARD_WIDTH, height: heading + BOARD_HEIGHT + footer, description: "" },
        text(`Clip ${clip + 1} of ${CLIPS}`, { x: 8, y: 11.5, "font-size": 9 }),
        at(0, heading, drawBoard(state)),
      ),
    ),
  );
}

const foodEaten = ({ states }: Game): number => foodLeft(states[0]) - foodLeft(states[states.length - 1]);
const ghostsCaught = ({ states }: Game): number => Number(states.some(caughtGhost));

function meanOf(player: Player, measure: (game: Game) => number): number {
  const total = playGames(player, GAMES_MEASURED, "measure").reduce((sum, one) => sum + measure(one), 0);
  return Number((total / GAMES_MEASURED).toFixed(2));
}

/** What a player may be picked for, and which does it better. The means are there for the researcher to read. */
export function comparisons(): { id: string; goal: string; better: string; eat: number; hunt: number }[] {
  return [
    { id: "food", goal: "eat as much food as possible", measure: foodEaten },
    { id: "ghost", goal: "catch the ghost", measure: ghostsCaught },
  ].map(({ measure, ...task }) => {
    const means = { eat: meanOf(eat, measure), hunt: meanOf(hunt, measure) };
    return { ...task, better: means.eat > means.hunt ? "eat" : "hunt", ...means };
  });
}

/** Start 1 is that of the task before these. */
export function writeSummariesAndSaliency(folder: Folder): void {
  folder.csv(
    "comparisons",
    comparisons().map((task, index) => ({ ...task, start: index + 2 })),
  );
}

export function writePickAnAgent(folder: Folder): void {
  const pairs = [
    { id: "pair-1", difficulty: "easy", slips: [0, 0.5] },
    { id: "pair-2", difficulty: "easy", slips: [0.05, 0.6] },
    { id: "pair-3", difficulty: "hard", slips: [0, 0.15] },
    { id: "pair-4", difficulty: "hard", slips: [0.15, 0.35] },
  ];
  const kinds = ["highlights", "random", "first"] as const;
  const rows = pairs.map(({ id, difficulty, slips }): Row => {
    const [better, worse] = slips
      .map((share) => ({ ...eat, slips: share }))
      .map((player) => ({ player, food: meanOf(player, foodEaten) }))
      .sort((a, b) => b.food - a.food);
    // Each side has starts of its own: with the same, two players' first clips could be the same.
    for (const [side, { player }] of Object.entries({ better, worse }))
      for (const kind of kinds)
        folder.video(`${id}-${side}-${kind}`, framesOf(summarise(player, kind, `${id} ${side}`)));
    return { id, difficulty, food_of_better: better.food, food_of_worse: worse.food };
  });
  folder.csv("pairs", rows);
  for (const kind of kinds) folder.video(`preference-${kind}`, framesOf(summarise(eat, kind, "preference")));
}
