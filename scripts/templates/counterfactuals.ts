import { element } from "#explainers/drawing/svg.ts";
import { drawBoard } from "#explainers/environments/minipacman/draw-board.ts";
import { minipacman as game } from "#explainers/environments/minipacman/game.ts";
import { CELLS, MOVES, NOWHERE, PILL_CELLS } from "#explainers/environments/minipacman/maze.ts";
import { isConsistent, isTerminal, type PacmanState } from "#explainers/environments/minipacman/rules.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { findNearest } from "#explainers/methods/counterfactual/find-nearest.ts";
import { nearnessOf } from "#explainers/methods/counterfactual/nearness.ts";
import type { Folder } from "./materials.ts";
import { boardsMet, eat, hunt, moveOf, type Player } from "./players.ts";
import { drawArrow, type Scene, sheetOf } from "./scenes.ts";
import { comparisons } from "./summaries.ts";

const BOARDS = 4;
const FRAMES = 4;

const walks = (player: Player, state: PacmanState): boolean => MOVES[moveOf(player, state)].name !== "stay";

/** Every board that differs in one thing: the ghost's place, the pill's, or one piece of food. */
function edits(state: PacmanState): PacmanState[] {
  const pills = state.pill === NOWHERE ? [] : [NOWHERE, ...PILL_CELLS];
  return [
    ...CELLS.map((cell) => ({ ...state, food: state.food ^ (1 << cell) })),
    ...pills.map((pill) => ({
      ...state,
      pill,
      food: pill === NOWHERE ? state.food : state.food & ~(1 << pill),
    })),
    ...CELLS.map((ghost) => ({ ...state, ghost })),
  ].filter((board) => isConsistent(board) && !isTerminal(board));
}

/** The nearest of `boards` with pacman in the same place, on which the player goes another way. */
function counterfactual(player: Player, real: PacmanState, boards: PacmanState[]): PacmanState | undefined {
  const candidates = boards.filter((board) => board.pacman === real.pacman && walks(player, board));
  const nearness = nearnessOf<PacmanState>(game, candidates);
  return findNearest({ game, policy: player.policy }, { state: real, candidates, nearness })?.state;
}

/** The real board, faded by `share` into the changed one. Only the ends have a move, since only they are boards. */
function drawBetween(player: Player, real: PacmanState, changed: PacmanState, share: number): Scene {
  if (share > 0 && share < 1)
    return { svg: drawBoard(real) + element("g", { opacity: share }, drawBoard(changed)) };
  const [state, verb] = share === 0 ? [real, "It went"] : [changed, "It would go"];
  const move = moveOf(player, state);
  return { svg: drawBoard(state) + drawArrow(state, move), caption: `${verb} ${MOVES[move].name}` };
}

export async function writeCounterfactuals(folder: Folder): Promise<void> {
  const tasks = comparisons();
  for (const player of [eat, hunt]) {
    const played = boardsMet(player, 200, "counterfactuals");
    for (const task of ["strategy", ...tasks.map(({ id }) => id)]) {
      const cases = [];
      for (const real of seededRandom(task).shuffled(boardsMet(player, 10, task))) {
        const edited = counterfactual(player, real, edits(real));
        const nearest = counterfactual(player, real, played);
        if (edited && nearest && walks(player, real)) cases.push({ real, edited, nearest });
        if (cases.length === BOARDS) break;
      }
      const name = `${task}-${player.agent.name}`;
      await folder.png(name, sheetOf(cases.map(({ real }) => drawBetween(player, real, real, 0))), 2);
      for (const method of ["edited", "nearest"] as const)
        for (let frame = 1; frame < FRAMES; frame++) {
          const scenes = cases.map((one) => drawBetween(player, one.real, one[method], frame / (FRAMES - 1)));
          await folder.png(`${name}-${method}-${frame}`, sheetOf(scenes), 2);
        }
    }
  }
  folder.csv("comparisons", tasks);
}
