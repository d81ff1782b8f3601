import { seededRandom } from "#explainers/math/random.ts";
import { writeLarge } from "./large-files.ts";

type Shape = { states: number; actions: number; features: number; outcomes: number };

function* list(length: number, entry: (index: number) => string): Generator<string> {
  for (let index = 0; index < length; index++) yield `${index > 0 ? "," : "["}${entry(index)}`;
  yield "]";
}

const short = (length: number, entry: (index: number) => string): string =>
  `[${Array.from({ length }, (_, index) => entry(index))}]`;

/** Each action leads to a few states at random. The last state is the goal, and features are single digits. */
function* model({ states, actions, features, outcomes }: Shape): Generator<string> {
  const random = seededRandom("limits", 1);
  yield `{"format":"xrl-model/1","name":"Large","predicates":{"goal":[${states - 1}]},`;
  yield `"actions":${short(actions, (action) => `"a${action}"`)},"features":${short(features, (feature) => `"f${feature}"`)},"states":`;
  yield* list(states, () => short(features, () => String(random.below(10))));
  yield ',"terminal":';
  yield* list(states, (state) => String(state === states - 1));
  yield ',"transitions":';
  yield* list(states, () =>
    short(actions, () => short(outcomes, () => `[${random.below(states)},${1 / outcomes}]`)),
  );
  yield ',"policy":';
  yield* list(states, () => String(random.below(actions)));
  yield "}";
}

/** Each fills most of 200 MB. */
const SHAPES: Record<string, Shape> = {
  "7 million states": { states: 7_000_000, actions: 1, features: 1, outcomes: 1 },
  "15 million transitions": { states: 15_000, actions: 10, features: 4, outcomes: 100 },
  "98 million features' values": { states: 19_600, actions: 2, features: 5000, outcomes: 2 },
};

/** Each gives the path of a file of so many bytes. */
export const MODEL_SHAPES: Record<string, (bytes: number) => string> = Object.fromEntries(
  Object.entries(SHAPES).map(([name, shape]) => [
    name,
    (bytes) => writeLarge("large.model.json", model(shape), bytes),
  ]),
);
