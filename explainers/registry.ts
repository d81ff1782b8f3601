import type { Agent, Game } from "./core/game.ts";
import type { Method } from "./core/method.ts";
import { expert as connect4Expert } from "./environments/connect4/expert.ts";
import { locked, unlocked } from "./environments/door-key/agents.ts";
import { expert as obstaclesExpert } from "./environments/dynamic-obstacles/expert.ts";
import { expert as fourRoomsExpert } from "./environments/four-rooms/expert.ts";
import { expert as lakeExpert } from "./environments/frozen-lake/expert.ts";
import { eat, hunt } from "./environments/minipacman/agents.ts";
import { expert as pongExpert } from "./environments/pong/expert.ts";
import { actionGroups } from "./methods/action-groups/action-groups.ts";
import { counterfactual } from "./methods/counterfactual/counterfactual.ts";
import { highlights } from "./methods/highlights/highlights.ts";
import { bhxp } from "./methods/hxp/bhxp.ts";
import { hxp } from "./methods/hxp/hxp.ts";
import { plainEpisode } from "./methods/hxp/plain-episode.ts";
import { importance } from "./methods/importance/importance.ts";
import { withOverlays } from "./methods/overlays/with-overlays.ts";
import { rewardParts } from "./methods/reward-parts/reward-parts.ts";
import { rollout } from "./methods/rollout/rollout.ts";
import { saliency } from "./methods/saliency/saliency.ts";
import { ssx } from "./methods/ssx/ssx.ts";
import { viper } from "./methods/viper/viper.ts";
import { UserError } from "./user-error.ts";

/** Each game's agents, by the game's name. */
export const games: Record<string, readonly Agent[]> = {
  minipacman: [eat, hunt],
  "four-rooms": [fourRoomsExpert],
  "door-key": [locked, unlocked],
  pong: [pongExpert],
  "frozen-lake": [lakeExpert],
  "dynamic-obstacles": [obstaclesExpert],
  connect4: [connect4Expert],
};

export const methods: Method[] = [
  ssx,
  viper,
  importance,
  highlights,
  actionGroups,
  rollout,
  hxp,
  bhxp,
  plainEpisode,
  saliency,
  rewardParts,
  counterfactual,
].map(withOverlays);

/** The plugin that each added game and method came from, as whoever loaded it named it. */
export const pluginOf = new Map<Game | Method, string>();

const PLUGIN_HINT = " If a plugin adds it, name that plugin with --plugin FILE or in XRL_PLUGINS.";

/** Adds all that a plugin has or, if a name is taken, nothing. */
export function register(plugin: string, added: { games: Agent[][]; methods: Method[] }): void {
  const addedGames = added.games.map(([{ game }]) => game);
  const knownGames = Object.values(games).map(([{ game }]) => game);
  refuseClash("game", knownGames, addedGames);
  refuseClash("method", methods, added.methods);
  for (const agents of added.games) games[agents[0].game.name] = agents;
  methods.push(...added.methods);
  for (const entry of [...addedGames, ...added.methods]) pluginOf.set(entry, plugin);
}

function refuseClash(kind: string, known: (Game | Method)[], added: (Game | Method)[]): void {
  for (const entry of added) {
    const first = [...known, ...added].find(({ name }) => name === entry.name) ?? entry;
    if (first === entry) continue;
    const owner = pluginOf.has(first) ? `the plugin ${pluginOf.get(first)}` : `a built-in ${kind}`;
    const by = added.includes(first) ? `another of its ${kind}s` : owner;
    throw new UserError(`The ${kind} name "${entry.name}" is taken by ${by}. Choose another.`);
  }
}

export function findNamed<T extends { name: string }>(
  kind: string,
  known: readonly T[],
  name: string,
  hint = "",
): T {
  const found = known.find((entry) => entry.name === name.toLowerCase());
  if (found) return found;
  throw new UserError(
    `There is no ${kind} "${name}". Choose from: ${known.map((entry) => entry.name).join(", ")}.${hint}`,
  );
}

export function findAgents(game: string): readonly Agent[] {
  const known = Object.entries(games).map(([name, agents]) => ({ name, agents }));
  return findNamed("game", known, game, PLUGIN_HINT).agents;
}

export function findAgent(game: string, policy: string, hint?: string): Agent {
  return findNamed(`${game} policy`, findAgents(game), policy, hint);
}

export function findMethod(name: string): Method {
  return findNamed("method", methods, name, PLUGIN_HINT);
}
