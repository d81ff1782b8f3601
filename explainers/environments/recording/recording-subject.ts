import type { Game } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import type { Moment, Recording } from "../../core/recording.ts";
import { UserError } from "../../user-error.ts";
import { recordingBoard } from "./recording-board.ts";
import { recordingDefaults } from "./recording-defaults.ts";

/** About the least that float32 holds. A probability of 0 would make a moment infinitely important. */
const LEAST_PROBABILITY = 1e-38;

/** A recording as a game that plays it back. Its policy is sure of the recorded action, so that to play is to replay. */
export function recordingSubject(recording: Recording): Subject<Moment> {
  const { name, episodes, features, probabilities } = recording;
  const actions = recording.actions ?? ["act"];
  const everyAction = [...actions.keys()];
  const shown = episodes.filter(({ isHeldOut }) => !isHeldOut);
  const isTerminal = (moment: Moment): boolean => {
    const { first, steps } = episodes[recording.episodeOf(moment)];
    return moment === first + steps;
  };
  const game: Game<Moment> = {
    name: "recording",
    title: name,
    actions,
    maxSteps: Math.max(...episodes.map(({ steps }) => steps)),
    start: (random) => random.pick(shown).first,
    stateAt(start) {
      if (start >= 1 && start <= episodes.length) return episodes[start - 1].first;
      throw new UserError(
        `The recording of ${name} has no episode ${start}: they run from 1 to ${episodes.length}.`,
      );
    },
    isTerminal,
    legalActions(moment) {
      const q = isTerminal(moment) ? undefined : recording.q?.(moment);
      return q
        ? everyAction.filter((action) => q[action] > -Infinity || action === recording.action(moment))
        : everyAction;
    },
    step(moment, action) {
      if (isTerminal(moment)) return moment;
      if (action === recording.action(moment)) return moment + 1;
      throw new UserError(
        "A recording cannot tell what another action would have led to. For a finite environment, use xrl_study.tabulate.",
      );
    },
    key: (moment) => moment,
    features: features.names.length > 0 ? { names: features.names, values: features.at } : undefined,
    predicates: {},
    board: recordingBoard(recording),
    methodDefaults: recordingDefaults(recording),
    recording,
  };
  const values =
    recording.q ??
    (probabilities &&
      ((moment: Moment) =>
        probabilities(moment).map((share) => Math.log(Math.max(share, LEAST_PROBABILITY)))));
  return {
    game,
    policy: {
      probabilities(moment) {
        const taken = recording.action(moment);
        return everyAction.map((action) => Number(action === taken));
      },
      q: values && ((moment) => (isTerminal(moment) ? everyAction.map(() => 0) : values(moment))),
    },
  };
}
