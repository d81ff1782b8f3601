import type { Agent } from "./core/game.ts";
import type { Explanation, Method, Subject } from "./core/method.ts";
import type { Episode } from "./core/play.ts";
import { seededRandom } from "./math/random.ts";
import type { FindTeam } from "./math/team.ts";
import { gameDefaults } from "./methods/game-defaults.ts";
import { refuseHeldOut } from "./methods/recorded/shown-play.ts";
import { plainIssue } from "./plain-issue.ts";
import type { OnProgress } from "./progress.ts";
import { UserError } from "./user-error.ts";

/** Starts are numbered from 1. One seed and number give one state, whatever the policy or method. */
export function numberedStart<State>(game: Subject<State>["game"], seed: number, start: number): State {
  if (game.stateAt) return game.stateAt(start);
  const random = seededRandom(seed, "start", start);
  return game.fairStart ? game.fairStart(random) : game.start(random);
}

/** Start 1; where a start is a state's index, the first state that is not terminal. */
export function firstStart(game: Subject["game"]): number {
  return game.stateAt && !game.recording
    ? Math.max(0, game.states?.().findIndex((state) => !game.isTerminal(state)) ?? 0)
    : 1;
}

/** An agent with the policy that ships with it. */
export async function subjectOf<State>(agent: Agent<State>): Promise<Subject<State>> {
  return { game: agent.game, policy: await agent.loadPolicy(), agent };
}

/** The one way from a policy to its explanations, so that the command and a study draw the same pictures. */
export function prepareExplainer(request: {
  method: Method;
  subject: Subject;
  options: Record<string, unknown>;
  seed: number;
  /** From `parseHistory`. With it, the start plays no part. */
  history?: Episode<unknown>;
  onProgress?: OnProgress;
  /** Threads change the time taken, and nothing else. */
  findTeam?: FindTeam;
}): (start: number, asked?: unknown) => Explanation {
  const { method, subject, seed, history, onProgress, findTeam } = request;
  const obstacle = method.obstacle(subject.game, request.options);
  if (obstacle) throw new UserError(`${method.title} cannot explain ${subject.game.title}: ${obstacle}`);
  if (history && !method.takesHistory) throw new UserError(`${method.title} takes no history.`);
  const parsed = method.options.safeParse(
    {
      ...gameDefaults(method, subject.game),
      ...request.options,
    },
    { error: plainIssue },
  );
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw new UserError(`${method.title} cannot use these options. ${faults.join(". ")}.`);
  }
  const options = parsed.data;
  const explain = method.prepare(subject, {
    options,
    random: seededRandom(seed, "prepare"),
    history,
    onProgress,
    findTeam,
  });
  return (start, asked) => {
    refuseHeldOut(subject.game, start);
    // Two questions beside one start must not share their draws.
    const question = asked === undefined ? [] : [subject.game.key(asked)];
    const random = seededRandom(seed, "explain", start, ...question);
    return explain(numberedStart(subject.game, seed, start), random, asked);
  };
}
