import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  Scalar,
} from "yaml";
import { excessInSyntax } from "../file/read-yaml.ts";

/** A value of a study file, with aliases written out, in the form that comparing and merging need. */
export type Tree = {
  kind: "text" | "list" | "map";
  /** For its style and its place in the file. */
  node: Node;
  /** A scalar as it was typed. */
  text: string;
  entries: Entry[];
  /** Equal for equal values. */
  value: string;
  /** Equal if the comments and anchors are too. */
  written: string;
  above?: string | null;
  beside?: string | null;
  isSpaced?: boolean;
  anchor?: string;
  alias?: string;
};

/** Only a map's entries have keys. */
export type Entry = { key?: Tree; tree: Tree };

/** `anchors` counts how often each name is given. */
export type DraftTree = { document: Document; root: Tree; anchors: Map<string, number> };

/** In characters. Aliases can make a short file endless. */
const MAX_WRITTEN_OUT = 20_000_000;

/** Nothing, if the YAML is broken. */
export function readTree(source: string): DraftTree | undefined {
  if (excessInSyntax(source)) return undefined;
  const document = parseDocument(source, { uniqueKeys: false, schema: "core", resolveKnownTags: false });
  if (document.errors.length > 0 || !isMap(document.contents)) return undefined;
  const targets = new Map<string, Tree>();
  const anchors = new Map<string, number>();
  let isSound = true;

  function read(found: unknown): Tree {
    const node = isNode(found) && isSound ? found : new Scalar(null);
    const notes = { above: node.commentBefore, beside: node.comment, isSpaced: node.spaceBefore };
    const marks = JSON.stringify([notes.above ?? "", notes.beside ?? "", node.anchor ?? ""]);
    if (isAlias(node)) {
      const target = targets.get(node.source);
      isSound &&= target !== undefined;
      if (!target) return read(null);
      const written = `*${node.source}${marks}${target.value}`;
      return { ...target, ...notes, anchor: undefined, alias: node.source, written };
    }
    let entries: Entry[] = [];
    if (isMap(node)) entries = node.items.map(({ key, value }) => ({ key: read(key), tree: read(value) }));
    if (isSeq(node)) entries = node.items.map((item) => ({ tree: read(item) }));
    const kind = isScalar(node) ? "text" : isMap(node) ? "map" : "list";
    const text = isScalar(node) && node.value !== null ? (node.source ?? String(node.value)) : "";
    isSound &&= entries.every(({ key }) => !key || key.kind === "text");
    isSound &&= entries.reduce((sum, { tree }) => sum + tree.written.length, 0) < MAX_WRITTEN_OUT;
    if (!isSound) entries = [];
    const values = entries.map(({ key, tree }) => (key ? JSON.stringify(key.text) : "") + tree.value);
    if (kind === "map") values.sort();
    const value = isScalar(node) ? typeof node.value + JSON.stringify(text) : `${kind}(${values})`;
    const inside = isScalar(node) ? value : `${kind}(${entries.map(writtenOf)})`;
    const tree: Tree = {
      kind,
      node,
      text,
      entries,
      value,
      written: marks + inside,
      anchor: node.anchor,
      ...notes,
    };
    if (node.anchor) {
      targets.set(node.anchor, tree);
      anchors.set(node.anchor, (anchors.get(node.anchor) ?? 0) + 1);
    }
    return tree;
  }

  const root = read(document.contents);
  return isSound ? { document, root, anchors } : undefined;
}

export function writtenOf({ key, tree }: Entry): string {
  return (key?.written ?? "") + tree.written;
}

export function fieldOf(tree: Tree, name: string): Tree | undefined {
  return tree.entries.find(({ key }) => key?.text === name)?.tree;
}

/** A map's entry goes by its key, and a list's by its id, if it has one. */
export function identityOf({ key, tree }: Entry): string | undefined {
  return key ? key.text : fieldOf(tree, "id")?.text || undefined;
}

/** Every scalar, keys included. */
export function textsIn(tree: Tree): Tree[] {
  if (tree.kind === "text") return [tree];
  return tree.entries.flatMap((entry) => [...(entry.key ? [entry.key] : []), ...textsIn(entry.tree)]);
}
