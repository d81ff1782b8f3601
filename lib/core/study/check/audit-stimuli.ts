import type { Game } from "#explainers/core/game.ts";
import { gameDefaults } from "#explainers/methods/game-defaults.ts";
import { PLAYED_LENGTH } from "#explainers/methods/hxp/choose-episode.ts";
import { hxp, OPEN_GAME_LENGTH } from "#explainers/methods/hxp/hxp.ts";
import { findMethod, games } from "#explainers/registry.ts";
import { groupBy } from "../../common/group-by.ts";
import { doubt, type Finding, type Path } from "../../common/problem.ts";
import type { Roster } from "../../stimuli/agents/roster.ts";
import type { ExplanationOrigin } from "../../stimuli/explanation/fields.ts";
import type { PlannedScreen } from "../plan/plan-stages.ts";
import { isScored } from "../plan/plan-step.ts";

type Origin = ExplanationOrigin & { played: Game };

/** What a scored step's generated stimuli would show besides the explanation. */
export function* auditStimuli(screens: PlannedScreen[], path: Path, roster: Roster): Generator<Finding> {
  if (!screens.some(isScored)) return;
  const origins = screens.flatMap(({ stimuli }) =>
    stimuli.flatMap(({ origin }) =>
      origin.kind === "explanation" ? [{ ...origin, played: roster.named(origin).game }] : [],
    ),
  );
  for (const own of groupBy(origins, ({ game }) => game).values()) {
    if (own.some(({ policy }) => policy !== own[0].policy)) yield* givenAwayPolicies(own, path);
    yield* unequalEpisodes(own, path);
  }
}

function optionsOf({ played, method, options }: Origin): Record<string, unknown> {
  return { ...gameDefaults(findMethod(method), played), ...options };
}

/** Each file makes a game of its own, so its boards are compared by their size. */
function looksAlike(one: Origin, other: Origin): boolean {
  const [first, second] = [one.played.board, other.played.board];
  if (Object.hasOwn(games, one.game)) return one.played === other.played;
  return first.width === second.width && first.height === second.height;
}

function* givenAwayPolicies(origins: Origin[], path: Path): Generator<Finding> {
  const [first] = origins;
  const game = first.played;
  const stranger = origins.find((origin) => !looksAlike(first, origin));
  if (stranger) {
    yield doubt(
      path,
      `The policies ${first.policy} and ${stranger.policy} play different forms of ${game.title}, so the board alone tells them apart.`,
    );
  }
  for (const [method, own] of groupBy(origins, (origin) => origin.method)) {
    const settings = own.map(optionsOf);
    if ("predicate" in findMethod(method).options.shape && settings.some(({ predicate }) => !predicate)) {
      yield doubt(
        path,
        `Without a \`predicate\`, ${method} prints how each episode ended, which can give the policy away. Set one for all policies in \`options\`: ${Object.keys(game.predicates).join(", ")}.`,
      );
    }
    if (settings.some(({ after }) => Number(after) > 0)) {
      yield doubt(
        path,
        `With \`after\`, ${method} starts from a board that the policy's own play led to, which can give the policy away. Remove that option.`,
      );
    }
  }
}

function mostMoves(origin: Origin): number {
  const isShort = origin.method === hxp.name && !origin.played.states;
  const { length = isShort ? OPEN_GAME_LENGTH : PLAYED_LENGTH, steps = Infinity } = optionsOf(origin);
  return Math.min(Number(length), Number(steps));
}

function* unequalEpisodes(origins: Origin[], path: Path): Generator<Finding> {
  const episodes = origins.filter(({ method }) => findMethod(method).takesHistory);
  const lengths = [...groupBy(episodes, ({ method }) => method)].map(([method, own]) => ({
    method,
    moves: [...new Set(own.map(mostMoves))].sort((a, b) => a - b).join(" or "),
  }));
  if (lengths.every(({ moves }) => moves === lengths[0].moves)) return;
  const list = lengths.map(({ method, moves }) => `${method} up to ${moves} moves`).join(", ");
  yield doubt(
    path,
    `The methods show episodes of different lengths (${list}), which may explain the result. Give them the same \`length\` and \`steps\` in \`options\`.`,
  );
}
