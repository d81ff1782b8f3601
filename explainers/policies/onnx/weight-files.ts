import { UserError } from "../../user-error.ts";
import { contentsOf, fieldsOf, stringsOf } from "./protobuf.ts";

type Holder = "model" | "function" | "graph" | "node" | "attribute" | "sparse";

/** By field number in onnx.proto, what may lead to a tensor. */
const HOLDS: Record<Holder, Record<number, Holder | "tensor">> = {
  model: { 7: "graph", 25: "function" },
  function: { 7: "node" },
  graph: { 1: "node", 5: "tensor", 15: "sparse" },
  node: { 5: "attribute" },
  attribute: { 5: "tensor", 6: "graph", 10: "tensor", 11: "graph", 22: "sparse" },
  sparse: { 1: "tensor", 2: "tensor" },
};
const EXTERNAL_DATA = 13;
const [KEY, VALUE] = [1, 2];
/** Protocol Buffers' own limit. */
const MOST_DEPTH = 100;

function locationsOf(bytes: Uint8Array): string[] {
  const locations = new Set<string>();
  const visit = (message: Uint8Array, kind: Holder | "tensor", depth: number): void => {
    if (kind === "tensor") {
      for (const entry of contentsOf(message, EXTERNAL_DATA))
        if (stringsOf(entry, KEY).at(-1) === "location") locations.add(stringsOf(entry, VALUE).at(-1) ?? "");
    } else if (depth < MOST_DEPTH) {
      for (const [field, content] of fieldsOf(message))
        if (HOLDS[kind][field]) visit(content, HOLDS[kind][field], depth + 1);
    }
  };
  visit(bytes, "model", 0);
  return [...locations];
}

/** Undefined for a location that is anywhere but beside the network. */
function fileNameOf(location: string): string | undefined {
  const name = location.replace(/^\.\//, "");
  return /^\.*$|[/\\:\p{Cc}]/u.test(name) || name.length > 255 ? undefined : name;
}

/** The files beside a network that hold its weights: bare names, never paths. `onnxSubject` refuses a network that gives a path. */
export function weightFilesOf(bytes: Uint8Array): string[] {
  return [...new Set(locationsOf(bytes).flatMap((location) => fileNameOf(location) ?? []))];
}

export type ExternalData = { path: string; data: Uint8Array }[];

/** Of `weights`, those that the network names, as ONNX Runtime takes them. */
export function externalDataOf(
  bytes: Uint8Array,
  fileName: string,
  weights: Record<string, Uint8Array>,
): ExternalData {
  return locationsOf(bytes).map((location) => {
    const name = fileNameOf(location);
    if (name === undefined) {
      throw new UserError(
        `${fileName}: It looks for its weights at ${JSON.stringify(location.slice(0, 80))}, but they may only be in a file beside it. Export it again.`,
      );
    }
    if (!Object.hasOwn(weights, name)) {
      throw new UserError(
        `${fileName}: Its weights are in a separate file, "${name}", which is missing. Keep the two together, under that name.`,
      );
    }
    return { path: name, data: weights[name] };
  });
}
