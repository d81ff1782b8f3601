import { contentsOf, stringsOf, writeField } from "./protobuf.ts";

// Field numbers in onnx.proto.
const GRAPH = 7;
const [NODE, OUTPUT] = [1, 12];
const [NODE_INPUT, NODE_OUTPUT, OPERATOR] = [1, 2, 4];
const NAME = 1;

const RESHAPERS = ["Cast", "Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze"];
const SAMPLERS = /^(Multinomial|Bernoulli|Random)/;

type GraphNode = { operator: string; input?: string };

/** `scores` names the tensor of which the output `action` is the ArgMax. `bytes` give both as outputs. */
export type Exposed = { bytes: Uint8Array; choice?: { action: string; scores: string }; samples: boolean };

function scoresBehind(
  output: string,
  makers: ReadonlyMap<string | undefined, GraphNode>,
): string | undefined {
  let node = makers.get(output);
  // A damaged graph may have a circle.
  for (let left = makers.size; left > 0 && node && RESHAPERS.includes(node.operator); left--)
    node = makers.get(node.input);
  return node?.operator === "ArgMax" ? node.input : undefined;
}

/** Stable-Baselines3's export gives only the chosen action. The number for each action is a step before that. */
export function exposeScores(bytes: Uint8Array): Exposed {
  const makers = new Map<string, GraphNode>();
  const outputs: string[] = [];
  for (const graph of contentsOf(bytes, GRAPH)) {
    for (const node of contentsOf(graph, NODE)) {
      const maker = { operator: stringsOf(node, OPERATOR)[0], input: stringsOf(node, NODE_INPUT)[0] };
      for (const name of stringsOf(node, NODE_OUTPUT)) makers.set(name, maker);
    }
    for (const output of contentsOf(graph, OUTPUT)) outputs.push(stringsOf(output, NAME)[0]);
  }
  const samples = [...makers.values()].some(({ operator }) => SAMPLERS.test(operator));
  for (const action of outputs) {
    const scores = scoresBehind(action, makers);
    if (scores === undefined) continue;
    if (outputs.includes(scores)) return { bytes, samples };
    // A message that appears twice is merged, so this adds one output to the graph.
    const added = writeField(GRAPH, writeField(OUTPUT, writeField(NAME, Buffer.from(scores))));
    return { bytes: Buffer.concat([bytes, added]), choice: { action, scores }, samples };
  }
  return { bytes, samples };
}
