import {
  Alias,
  Document,
  isCollection,
  isScalar,
  type Node,
  Pair,
  Scalar,
  type ScalarTag,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import type { Tree } from "./draft-tree.ts";

/** A number is written as it was typed, so `007` keeps its zeros. */
class Typed {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

const TYPED: ScalarTag = {
  tag: "!typed",
  default: true,
  identify: (value) => value instanceof Typed,
  resolve: (text) => text,
  stringify: ({ value }) => (value as Typed).text,
};

/** An alias is written out unless its anchor stands above it, and either holds its value or `isShared`. */
export function writeTree(
  root: Tree,
  { commentBefore, comment }: Partial<Pick<Document, "commentBefore" | "comment">>,
  isShared: (anchor: string) => boolean,
): string {
  const anchors = new Map<string, Tree>();

  function write(tree: Tree, isCopy: boolean): Node {
    const { alias, anchor } = tree;
    const notes = { commentBefore: tree.above, comment: tree.beside, spaceBefore: tree.isSpaced };
    if (alias && anchors.has(alias) && (isShared(alias) || anchors.get(alias)?.value === tree.value))
      return Object.assign(new Alias(alias), notes);
    const node = Object.assign(bareNode(tree, isCopy || alias !== undefined), notes);
    if (anchor && !isCopy) {
      node.anchor = anchor;
      anchors.set(anchor, tree);
    }
    return node;
  }

  function bareNode({ kind, node, text, entries }: Tree, isCopy: boolean): Scalar | YAMLMap | YAMLSeq {
    if (isScalar(node) && typeof node.value === "number") return new Scalar(new Typed(text));
    if (isScalar(node)) return Object.assign(node.clone() as Scalar, { anchor: undefined });
    const items = entries.map(({ key, tree }) =>
      key ? new Pair(write(key, isCopy), write(tree, isCopy)) : write(tree, isCopy),
    );
    const flow = isCollection(node) && node.flow;
    return Object.assign(kind === "map" ? new YAMLMap() : new YAMLSeq(), { items, flow });
  }

  const document = new Document(undefined, { customTags: [TYPED] });
  return Object.assign(document, { contents: write(root, false), commentBefore, comment }).toString({
    lineWidth: 0,
  });
}
