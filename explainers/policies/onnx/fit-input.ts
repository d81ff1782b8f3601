import type { Game, Observation } from "../../core/game.ts";
import { listChoices } from "../../drawing/list-words.ts";
import type { Runtime, Tensor } from "./runtime.ts";

type Shape = readonly (number | string)[];
type Layout = { shape: readonly number[]; isChannelFirst?: boolean };

/** −1, as ONNX Runtime reports it. */
const UNNAMED_AXIS = 2 ** 32 - 1;

const ARRAYS: Record<Tensor["type"], (values: Float32Array) => Tensor["values"]> = {
  float32: (values) => values,
  float64: (values) => Float64Array.from(values),
  int64: (values) => BigInt64Array.from(values, (value) => BigInt(Math.trunc(value))),
  int32: (values) => Int32Array.from(values),
  int8: (values) => Int8Array.from(values),
  uint8: (values) => Uint8Array.from(values),
};

function observationOf<State>({ observation, features }: Game<State>): Observation<State> | undefined {
  if (observation || !features) return observation;
  return { shape: [features.names.length], write: (state, values) => values.set(features.values(state)) };
}

export function showShape(shape: Shape): string {
  return `[${shape.map((length) => (length === "" ? "?" : length)).join(", ")}]`;
}

function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** The ways in which frameworks take one observation, without the batch axis. */
function layoutsOf(shape: readonly number[]): Layout[] {
  const flat = { shape: [sizeOf(shape)] };
  if (shape.length === 1) return [flat];
  if (shape.length === 2) return [{ shape }, { shape: [...shape, 1] }, { shape: [1, ...shape] }, flat];
  return [{ shape }, { shape: [shape[2], shape[0], shape[1]], isChannelFirst: true }, flat];
}

function inputOf({ inputs, refusal }: Runtime): { name: string; type: Tensor["type"]; shape: Shape } {
  if (inputs.length !== 1) {
    const names = inputs.map(({ name }) => `"${name}"`).join(", ") || "none";
    throw refusal(`It must have one input, the observation, but has ${names}.`);
  }
  const [{ name, type = "no tensor", shape = [] }] = inputs;
  if (!Object.hasOwn(ARRAYS, type))
    throw refusal(`Its input "${name}" is ${type}, and must be ${listChoices(Object.keys(ARRAYS))}.`);
  const lengths = shape.map((length) => (length === UNNAMED_AXIS || length === 0 ? "" : length));
  return { name, type: type as Tensor["type"], shape: lengths };
}

function chooseLayout(runtime: Runtime, layouts: readonly Layout[], owner: string): Layout {
  const { name, shape } = inputOf(runtime);
  const batched = layouts.map((layout) => ({ ...layout, shape: [1, ...layout.shape] }));
  const found = [...batched, ...layouts].find(
    (layout) =>
      layout.shape.length === shape.length &&
      shape.every((length, axis) => typeof length === "string" || length === layout.shape[axis]),
  );
  if (found) return found;
  const [usual, ...others] = batched.map((layout) => showShape(layout.shape));
  const alternatives = others.length > 0 ? ` It can also give ${others.join(" or ")}.` : "";
  throw runtime.refusal(
    `Its input "${name}" has shape ${showShape(shape)}, but ${owner} gives ${usual}.${alternatives}`,
  );
}

/** Turns a state into the tensor that the network's one input asks for. */
export function fitInput<State>(game: Game<State>, runtime: Runtime): (state: State) => Tensor {
  const { name, type, shape: wanted } = inputOf(runtime);
  const { discreteObservation } = game;
  // Only the first axis can be the batch. A lone open axis of real numbers takes the features, as a list.
  const isBatch = (axis: number): boolean => axis === 0 && (wanted.length > 1 || type.includes("int"));
  const takesOneNumber = wanted.every(
    (length, axis) => length === 1 || (typeof length === "string" && isBatch(axis)),
  );
  if (discreteObservation && takesOneNumber) {
    const shape = wanted.map(() => 1);
    return (state) => ({ type, values: ARRAYS[type](Float32Array.of(discreteObservation(state))), shape });
  }
  const observation = observationOf(game);
  if (!observation) throw runtime.refusal(`${game.title} has nothing to show a network.`);
  const { shape, isChannelFirst } = chooseLayout(runtime, layoutsOf(observation.shape), game.title);
  const size = sizeOf(shape);
  const channels = observation.shape[2];
  const cells = size / channels;
  return (state) => {
    const values = new Float32Array(size);
    observation.write(state, values);
    const laidOut = isChannelFirst
      ? values.map((_, at) => values[(at % cells) * channels + Math.floor(at / cells)])
      : values;
    const converted = ARRAYS[type](laidOut);
    const lost = type.includes("int")
      ? laidOut.find((value, at) => value !== Number(converted[at]))
      : undefined;
    if (lost !== undefined) {
      throw runtime.refusal(
        `Its input "${name}" is ${type}, which cannot hold the ${Number(lost.toPrecision(4))} that ${game.title} shows it. Export it with a float32 input.`,
      );
    }
    return { type, values: converted, shape };
  };
}
