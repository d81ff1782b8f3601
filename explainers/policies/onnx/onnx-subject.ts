import type { Agent, Game } from "../../core/game.ts";
import type { Subject } from "../../core/method.ts";
import { type BasicPolicy, softmax } from "../../core/policy.ts";
import { seededRandom } from "../../math/random.ts";
import { UserError } from "../../user-error.ts";
import { fitInput, showShape } from "./fit-input.ts";
import { type Runtime, startRuntime } from "./runtime.ts";

export const MOST_ONNX_BYTES = 200_000_000;
export const TEMPERATURES = { min: 1e-6, max: 1e6 };
const TRIAL_STATES = 16;
/** About the least that float32 holds. A probability of 0 would make a state infinitely important. */
const LEAST_PROBABILITY = 1e-38;

/** `close` frees the network's thread and memory. A process may also end without it. */
export type OnnxSubject<State = unknown> = Required<Subject<State>> & { close(): void };

function areProbabilities(scores: readonly number[]): boolean {
  const total = scores.reduce((sum, score) => sum + score, 0);
  return scores.every((score) => score >= 0) && Math.abs(total - 1) < 1e-4;
}

function policyOf<State>(
  game: Game<State>,
  runtime: Runtime,
  temperature: number,
): Required<BasicPolicy<State>> {
  const inputOf = fitInput(game, runtime);
  const outputSize = game.actions.length;
  const scoresOf = (state: State): number[] => {
    const outputs = runtime.run({ ...inputOf(state), outputSize });
    const scores = outputs.find(({ values }) => values)?.values;
    if (scores) return scores;
    const found = outputs.map(({ name, type, shape = [] }) => `"${name}" is ${type} ${showShape(shape)}`);
    throw runtime.refusal(
      `It needs an output of ${outputSize} real numbers, one for each of ${game.actions.join(", ")}; but ${found.join(", and ")}.`,
    );
  };

  // A second softmax over a network's own would flatten its policy, and nothing would show it.
  const random = seededRandom("onnx trial");
  const trials = Array.from({ length: TRIAL_STATES }, () => scoresOf(game.start(random)));
  const endsInSoftmax = trials.every(areProbabilities);

  const q = (state: State): number[] => {
    const scores = scoresOf(state);
    const values = game.actions.map(() => -Infinity);
    for (const action of game.legalActions(state)) {
      const score = scores[action];
      if (!Number.isFinite(score))
        throw runtime.refusal(
          `It gave ${score} for "${game.actions[action]}" here: ${game.board.describe(state)}`,
        );
      values[action] = endsInSoftmax ? Math.log(Math.max(score, LEAST_PROBABILITY)) : score;
    }
    return values;
  };
  return { q, probabilities: (state) => softmax(q(state), temperature) };
}

/**
 * A researcher's own network in place of the agent's policy; the agent still gives the game and the rewards.
 * It blocks the thread while the network loads or runs, so a server calls it only in a job.
 */
export function onnxSubject<State>(request: {
  agent: Agent<State>;
  bytes: Uint8Array;
  /** Starts every message about the file. */
  fileName: string;
  temperature?: number;
}): OnnxSubject<State> {
  const { agent, bytes, fileName, temperature = 1 } = request;
  if (bytes.length > MOST_ONNX_BYTES) {
    throw new UserError(
      `${fileName} is over the limit of ${MOST_ONNX_BYTES / 1e6} MB for a network.`,
      "too-large",
    );
  }
  if (bytes.length === 0) throw new UserError(`${fileName} is empty.`);
  const runtime = startRuntime(bytes, fileName);
  return {
    game: agent.game,
    agent,
    policy: policyOf(agent.game, runtime, temperature),
    close: runtime.close,
  };
}
