import type { Agent } from "#explainers/core/game.ts";
import { animationOptions } from "#explainers/drawing/animate-strips.ts";
import { gameDefaults } from "#explainers/methods/game-defaults.ts";
import { findAgent, findAgents, findMethod } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import { findingsOf, plainWords } from "../../common/explain-issue.ts";
import { mistake } from "../../common/problem.ts";
import type { Request } from "../stimulus-kind.ts";
import type { Workbench } from "../workbench.ts";
import { type Keys, NO_METHOD, type Wanted } from "./fields.ts";

export async function agentOf(bench: Workbench, { side, path }: Request<Keys>): Promise<Agent | undefined> {
  const { policy } = side;
  if (policy === undefined) return undefined;
  const game = side.game ?? bench.definition.game;
  if (game === undefined) {
    bench.findings.push(
      mistake([...path, "policy"], "Name the policy's `game`, here or at the top of the file."),
    );
    return undefined;
  }
  if (!(await bench.attempt(side.game ? [...path, "game"] : ["game"], () => findAgents(game))))
    return undefined;
  return bench.attempt([...path, "policy"], () => findAgent(game, policy));
}

export async function planExplanation(request: Request<Keys>, bench: Workbench): Promise<Wanted | undefined> {
  const { side, path, condition } = request;
  const agent = await agentOf(bench, request);
  if (!agent) return undefined;
  const inherits = side.method === undefined && condition !== undefined;
  const methodPath = inherits ? condition.path : path;
  const name = side.method ?? condition?.method;
  if (name === NO_METHOD) return undefined;
  const method = await bench.attempt([...methodPath, "method"], () => {
    if (name === undefined)
      throw new UserError(
        `Name the method that explains the policy, or write "${NO_METHOD}" for no picture.`,
      );
    const found = findMethod(name);
    const obstacle = found.obstacle(agent.game);
    if (obstacle) throw new UserError(`${found.title} cannot explain ${agent.game.title}: ${obstacle}`);
    return found;
  });
  if (!method) return undefined;
  const options = { ...(inherits ? condition?.options : {}), ...side.options };
  const checked = method.options
    .strict()
    .safeParse({ ...gameDefaults(method, agent.game), ...options }, { error: plainWords });
  for (const finding of checked.error?.issues.flatMap((issue) => findingsOf(issue)) ?? []) {
    const isOwn = Object.hasOwn(side.options ?? {}, finding.path[0]);
    bench.findings.push({ ...finding, path: [...(isOwn ? path : methodPath), "options", ...finding.path] });
  }
  const game = side.game ?? (bench.definition.game as string);
  // A plugin's option of that name is another matter.
  const canMove = method.options.shape.animate === animationOptions.shape.animate;
  return {
    alt: side.alt,
    isAnimated: (canMove && checked.data?.animate === true) || undefined,
    origin: {
      kind: "explanation",
      game,
      policy: agent.name,
      start: side.start,
      method: method.name,
      options,
    },
  };
}
