import type { Subject } from "../../core/method.ts";
import { play } from "../../core/play.ts";
import { greedyAction } from "../../core/policy.ts";
import type { Random } from "../../math/random.ts";
import type { FindTeam } from "../../math/team.ts";
import type { OnProgress } from "../../progress.ts";
import { UserError } from "../../user-error.ts";
import type { SsxOptions } from "./options.ts";
import { localSpace, wholeSpace } from "./state-space.ts";
import { type Summary, summarise } from "./summarise.ts";

const DEFAULT_STEPS = 8;
/** A local run up to this size is over too soon to need a progress bar. */
const QUICK_STATES = 5000;

/** Where greedy play leads, short of any ending. */
function playOn<State>(
  { game, policy }: Subject<State>,
  opening: { start: State; maxSteps: number; random: Random },
): State {
  const { states } = play({ game, choose: (state) => greedyAction(policy, state), ...opening });
  return states.findLast((state) => !game.isTerminal(state)) ?? opening.start;
}

/** SSX from any start. A whole game is summarised once, for all starts. */
export function prepareSummaries<State>(
  subject: Subject<State>,
  settings: { options: SsxOptions; random: Random; onProgress?: OnProgress; findTeam?: FindTeam },
): (start: State, random: Random) => Summary<State> {
  const { game } = subject;
  const { options } = settings;
  const { after, simulations } = options;
  if (options.steps === undefined && game.states) {
    if (after > 0) throw new UserError("--after moves the start of a local run, so give --steps too.");
    const space = wholeSpace(subject, game.states(), { random: settings.random, simulations });
    const summary = summarise(game, space, settings);
    return () => summary;
  }
  const { steps = DEFAULT_STEPS, prune } = options;
  return (start, random) => {
    const from = playOn(subject, { start, maxSteps: after, random });
    const space = localSpace(subject, { start: from, steps, prune, simulations, random });
    const onProgress = space.states.length > QUICK_STATES ? settings.onProgress : undefined;
    return summarise(game, space, { options, random, onProgress, findTeam: settings.findTeam });
  };
}
