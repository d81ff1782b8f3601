import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
} from "yaml";
import type { Path } from "../../common/problem.ts";
import { excessInSyntax } from "../file/read-yaml.ts";

/** A map's key may be a number, as the points of a rating are, while a path has it as text. */
function keyIn(collection: unknown, key: unknown): unknown {
  return (isMap(collection) && collection.items.find((pair) => String(pair.key) === key)?.key) || key;
}

/** A study file as the form sees it: it may hold any mistake but one of syntax, so no read fails. */
export class DraftDocument {
  readonly #document: Document;
  readonly #targets = new Map<unknown, Node>();

  static read(source: string): DraftDocument | undefined {
    if (excessInSyntax(source)) return undefined;
    const document = parseDocument(source, { uniqueKeys: false });
    if (document.errors.length > 0 || !isMap(document.contents)) return undefined;
    const draft = new DraftDocument(document);
    return [...draft.#targets.values()].every(Boolean) ? draft : undefined;
  }

  private constructor(document: Document) {
    this.#document = document;
    const anchors = new Map<string, Node>();
    visit(document, {
      Node: (_, node) => {
        if (isAlias(node)) this.#targets.set(node, anchors.get(node.source) as Node);
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
  }

  has(path: Path): boolean {
    return this.#nodeAt(path) !== undefined;
  }

  /** As it was typed, so `0123` keeps its zero; "" if there is no text there. */
  text(path: Path): string {
    const node = this.#nodeAt(path);
    return isScalar(node) && node.value !== null ? (node.source ?? String(node.value)) : "";
  }

  /** The path of each entry of a list. */
  entries(path: Path): Path[] {
    const node = this.#nodeAt(path);
    return isSeq(node) ? node.items.map((_, index) => [...path, index]) : [];
  }

  keys(path: Path): string[] {
    const node = this.#nodeAt(path);
    return isMap(node) ? node.items.map(({ key }) => String(key)) : [];
  }

  /** What stands there, as a value to set elsewhere. */
  copyAt(path: Path): unknown {
    return this.#copyOf(this.#nodeAt(path) as Node);
  }

  /** A list's texts, or a lone text as a list of one. */
  texts(path: Path): string[] {
    return [path, ...this.entries(path)].map((entry) => this.text(entry)).filter(Boolean);
  }

  set(path: Path, value: unknown): void {
    const parent = this.#ownParent(path);
    const key = keyIn(parent, path.at(-1));
    const old = parent.get(key, true);
    const node: Node = this.#document.createNode(value, { flow: isCollection(old) && old.flow });
    if (isNode(old)) {
      const { comment, commentBefore, spaceBefore } = old;
      Object.assign(node, { comment, commentBefore, spaceBefore });
    }
    if (isSeq(parent)) parent.items[Number(path.at(-1))] = node;
    else parent.set(key, node);
  }

  append(path: Path, value: unknown): void {
    const parent = this.#ownParent([...path, 0]);
    const last = parent.items.at(-1);
    const node: Node = this.#document.createNode(value, { flow: isCollection(last) && last.flow });
    node.spaceBefore = isNode(last) && last.spaceBefore;
    if (!last) parent.flow = false;
    (parent.items as unknown[]).push(node);
  }

  /** A comment above the entry passes to the next, since it often heads several. */
  remove(path: Path): void {
    if (!this.has(path)) return;
    const items: unknown[] = this.#ownParent(path).items;
    const key = path.at(-1);
    const index = items.findIndex((item, place) => (isPair(item) ? String(item.key) : place) === key);
    const [gone, next] = [items[index], items[index + 1]].map((item) => (isPair(item) ? item.key : item));
    if (isNode(gone) && isNode(next) && gone.commentBefore) {
      next.commentBefore = [gone.commentBefore, next.commentBefore].filter(Boolean).join("\n");
      next.spaceBefore ||= gone.spaceBefore;
    }
    items.splice(index, 1);
  }

  /** Removes it, and each key above that then holds nothing. */
  clear(path: Path): void {
    if (!this.has(path)) return;
    this.remove(path);
    const parent = path.slice(0, -1);
    if (typeof parent.at(-1) === "string" && this.keys(parent).length + this.entries(parent).length === 0)
      this.clear(parent);
  }

  /** The key keeps its place and its comments. */
  renameKey(path: Path, name: string): void {
    const pair = (this.#ownParent(path).items as unknown[])
      .filter(isPair)
      .find(({ key }) => String(key) === path.at(-1));
    if (!pair) return;
    const { comment, commentBefore, spaceBefore } = isNode(pair.key) ? pair.key : ({} as Node);
    pair.key = Object.assign(this.#document.createNode(name), { comment, commentBefore, spaceBefore });
  }

  /** Gives a list's entry the place `to`, with its comments. */
  move(path: Path, to: number): void {
    const items: unknown[] = this.#ownParent(path).items;
    items.splice(to, 0, ...items.splice(Number(path.at(-1)), 1));
  }

  toString(): string {
    // An alias whose anchor was edited, removed or moved below it is written out.
    const seen = new Set<Node>();
    visit(this.#document, {
      Node: (_, node) => {
        const target = this.#targets.get(node);
        if (target && !seen.has(target)) return this.#copyOf(target);
        seen.add(node);
        return undefined;
      },
    });
    return this.#document.toString({ lineWidth: 0 });
  }

  #nodeAt(path: Path): unknown {
    return path.reduce<unknown>((node, key) => {
      const child = isCollection(node) ? node.get(keyIn(node, key), true) : undefined;
      return this.#targets.get(child) ?? child;
    }, this.#document.contents);
  }

  /** The collection that holds `path`, made if missing. It is unshared from any alias, so an edit has one place. */
  #ownParent(path: Path): Extract<Node, { items: unknown[] }> {
    let parent = this.#document.contents as Extract<Node, { items: unknown[] }>;
    for (const [depth, key] of path.slice(0, -1).entries()) {
      const found: unknown = parent.get(key, true);
      const target = this.#targets.get(found);
      let child = target ? this.#copyOf(target) : found;
      const isList = typeof path[depth + 1] === "number";
      if (!(isList ? isSeq(child) : isMap(child))) child = this.#document.createNode(isList ? [] : {});
      if (isNode(child) && child.anchor) this.#unshare(child);
      if (child !== found) parent.set(key, child);
      parent = child as typeof parent;
    }
    return parent;
  }

  #unshare(anchored: Node): void {
    const copy = this.#copyOf(anchored);
    for (const [alias, target] of this.#targets) if (target === anchored) this.#targets.set(alias, copy);
    anchored.anchor = undefined;
  }

  #copyOf(target: Node): Node {
    const copy = target.clone() as Node;
    const originals: Node[] = [];
    visit(target, { Node: (_, node) => void originals.push(node) });
    let index = 0;
    visit(copy, {
      Node: (_, node) => {
        const shared = this.#targets.get(originals[index++]);
        if (shared) this.#targets.set(node, shared);
        else node.anchor = undefined;
      },
    });
    return copy;
  }
}
