import type { Game } from "../../core/game.ts";
import { type Policy, softmax } from "../../core/policy.ts";
import { seededRandom } from "../../math/random.ts";
import type { Exposed } from "./expose-scores.ts";
import { fitInput, showShape } from "./fit-input.ts";
import type { Output, Runtime } from "./runtime.ts";

const TRIAL_STATES = 16;
/** About the least that float32 holds. A probability of 0 would make a state infinitely important. */
const LEAST_PROBABILITY = 1e-38;

type Network<State> = { game: Game<State>; runtime: Runtime; run(state: State): Output[] };

function areProbabilities(scores: readonly number[]): boolean {
  const total = scores.reduce((sum, score) => sum + score, 0);
  return scores.every((score) => score >= 0) && Math.abs(total - 1) < 1e-4;
}

function scorePolicy<State>(
  { game, runtime, run }: Network<State>,
  scoresIn: (outputs: readonly Output[]) => number[] | undefined,
  { trials, temperature }: { trials: readonly Output[][]; temperature: number },
): Policy<State> {
  // A second softmax over a network's own would flatten its policy, and nothing would show it.
  const endsInSoftmax = trials.every((outputs) => areProbabilities(scoresIn(outputs) ?? []));
  const q = (state: State): number[] => {
    const refusal = (what: string): Error => runtime.refusal(`${what} here: ${game.board.describe(state)}`);
    const scores = scoresIn(run(state));
    if (!scores) throw refusal("It gave no number for each action that agrees with its choice");
    const values = game.actions.map(() => -Infinity);
    for (const action of game.legalActions(state)) {
      const score = scores[action];
      if (!Number.isFinite(score)) throw refusal(`It gave ${score} for "${game.actions[action]}"`);
      values[action] = endsInSoftmax ? Math.log(Math.max(score, LEAST_PROBABILITY)) : score;
    }
    return values;
  };
  return { q, probabilities: (state) => softmax(q(state), temperature) };
}

function actionPolicy<State>({ game, runtime, run }: Network<State>, name: string): Policy<State> {
  return {
    whyNoValues:
      "This network gives only its chosen action. Export it with an output of one number for each action.",
    probabilities(state) {
      const chosen = run(state).find((output) => output.name === name)?.index ?? Number.NaN;
      if (!game.legalActions(state).includes(chosen)) {
        throw runtime.refusal(
          `It gives only its chosen action, and ${game.actions[chosen] ? `"${game.actions[chosen]}"` : chosen} is not legal here: ${game.board.describe(state)}`,
        );
      }
      return game.actions.map((_, action) => Number(action === chosen));
    },
  };
}

/** Reads the network by its own scores; else by those inside it, if they give its action; else by its action alone. */
export function readOutputs<State>(
  game: Game<State>,
  runtime: Runtime,
  { choice, samples, temperature }: Omit<Exposed, "bytes"> & { temperature: number },
): Policy<State> {
  const inputOf = fitInput(game, runtime);
  const outputSize = game.actions.length;
  const run = (state: State): Output[] => runtime.run({ ...inputOf(state), outputSize });
  const network = { game, runtime, run };
  const random = seededRandom("onnx trial");
  const trials = Array.from({ length: TRIAL_STATES }, () => run(game.start(random)));

  const own = (outputs: readonly Output[]): Output[] => outputs.filter(({ name }) => name !== choice?.scores);
  const ownScores = (outputs: readonly Output[]): number[] | undefined =>
    own(outputs).find(({ values }) => values)?.values;
  if (trials.every(ownScores)) return scorePolicy(network, ownScores, { trials, temperature });
  if (samples) {
    throw runtime.refusal(
      "It draws its action at random, so no seed would give the same explanation twice. Export it with deterministic=True.",
    );
  }

  const inner = trials[0].find(({ name }) => name === choice?.scores);
  const innerSize = inner?.shape.reduce((size, length) => size * length, 1) ?? outputSize;
  if (innerSize !== outputSize) {
    throw runtime.refusal(
      `It chooses among ${innerSize} actions, but ${game.title} has ${outputSize}: ${game.actions.join(", ")}.`,
    );
  }
  const innerScores = (outputs: readonly Output[]): number[] | undefined => {
    const scores = outputs.find(({ name }) => name === choice?.scores)?.values;
    const action = outputs.find(({ name }) => name === choice?.action)?.index;
    return scores && scores.indexOf(Math.max(...scores)) === action ? scores : undefined;
  };
  if (trials.every(innerScores)) return scorePolicy(network, innerScores, { trials, temperature });

  const action = trials[0].find(({ index }) => index !== undefined);
  if (action) return actionPolicy(network, action.name);
  const found = own(trials[0]).map(({ name, type, shape }) => `"${name}" is ${type} ${showShape(shape)}`);
  throw runtime.refusal(
    `It needs an output of the chosen action, or of ${outputSize} real numbers, one for each of ${game.actions.join(", ")}; but ${found.join(", and ")}.`,
  );
}
