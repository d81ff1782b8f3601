import type { Game } from "../../core/game.ts";
import { goalsAmong } from "../../core/goals.ts";
import type { Picture } from "../../core/picture.ts";
import { mapOf } from "../../drawing/state-map.ts";
import type { Directions } from "./directions.ts";
import { drawGroups } from "./draw-groups.ts";
import { drawMap } from "./draw-map.ts";
import { drawRows } from "./draw-rows.ts";
import type { Row } from "./rows.ts";
import type { Summary } from "./summarise.ts";

/** A map where the game has one; else a local run's `rows`, or a whole game's groups. */
export function drawSummary<State>(
  game: Game<State>,
  { space: { states }, metaStates, reachesGoal }: Summary<State>,
  { rows, directions = [] }: { rows?: readonly Row[]; directions?: readonly Directions[] },
): Picture {
  const { board } = game;
  const map = mapOf(game);
  if (map) {
    // On a map, the goal's cross would pass a local goal off as the game's own.
    const groups = metaStates.map((group) => ({ ...group, hasGoal: group.hasGoal && reachesGoal }));
    const [cells, floor, goals] = [states, map.states, goalsAmong(game, states)].map((some) =>
      some.map(map.cell),
    );
    return drawMap(groups, { cells, floor, goals }, directions[0]);
  }
  return rows
    ? drawRows(board, states, rows, directions)
    : drawGroups(game, states, metaStates, directions[0]);
}
