import { animationOptions } from "#explainers/drawing/animate-strips.ts";
import { gameDefaults } from "#explainers/methods/game-defaults.ts";
import { refuseHeldOut } from "#explainers/methods/recorded/shown-play.ts";
import { findMethod } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import { findingsOf, plainWords } from "../../common/explain-issue.ts";
import { type Player, rosterOf } from "../agents/roster.ts";
import type { Request } from "../stimulus-kind.ts";
import type { Workbench } from "../workbench.ts";
import { type Keys, NO_METHOD, type Wanted } from "./fields.ts";

/** Refuses a start that the player lacks, or that would show what questions rest on. */
function requireStart({ game }: Player, start: number): void {
  game.stateAt?.(start);
  refuseHeldOut(game, start);
}

export async function planExplanation(request: Request<Keys>, bench: Workbench): Promise<Wanted | undefined> {
  const { side, path, condition } = request;
  const player = await rosterOf(bench).find(side, path);
  if (!player) return undefined;
  const inherits = side.method === undefined && condition !== undefined;
  const methodPath = inherits ? condition.path : path;
  const name = side.method ?? condition?.method;
  if (name === NO_METHOD) return undefined;
  const options = { ...(inherits ? condition?.options : {}), ...side.options };
  const method = await bench.attempt([...methodPath, "method"], () => {
    if (name === undefined)
      throw new UserError(
        `Name the method that explains the policy, or write "${NO_METHOD}" for no picture.`,
      );
    const found = findMethod(name);
    const obstacle = found.obstacle(player.game, options);
    if (obstacle) throw new UserError(`${found.title} cannot explain ${player.game.title}: ${obstacle}`);
    return found;
  });
  if (!method) return undefined;
  const checked = method.options
    .strict()
    .safeParse({ ...gameDefaults(method, player.game), ...options }, { error: plainWords });
  for (const finding of checked.error?.issues.flatMap((issue) => findingsOf(issue)) ?? []) {
    const isOwn = Object.hasOwn(side.options ?? {}, finding.path[0]);
    bench.findings.push({ ...finding, path: [...(isOwn ? path : methodPath), "options", ...finding.path] });
  }
  await bench.attempt([...path, "start"], () => requireStart(player, side.start));
  // A plugin's option of that name is another matter.
  const canMove = method.options.shape.animate === animationOptions.shape.animate;
  return {
    alt: side.alt,
    isAnimated: (canMove && checked.data?.animate === true) || undefined,
    origin: {
      kind: "explanation",
      ...player.name,
      start: side.start,
      method: method.name,
      options,
    },
  };
}
