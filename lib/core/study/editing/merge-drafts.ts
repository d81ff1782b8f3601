import { type DraftTree, fieldOf, readTree, type Tree, textsIn } from "./draft-tree.ts";
import { mergeLines } from "./merge-lines.ts";
import { type Clash, type Collision, mergeComments, mergeTrees, type Side } from "./merge-trees.ts";
import { writeTree } from "./write-tree.ts";

export type Sources = Record<"base" | Side, string>;

/** `renamed` lists the ids of mine that gave way, because the other side had added the same. */
export type Merging = { merged: string; clashes: Clash[]; renamed: { from: string; to: string }[] };

/** Comparing lines is quadratic at worst, and a file this long was made by a program. */
const MAX_LAID_OUT_LINES = 2000;

/** Both sets of changes to `base`, by structure. `choose` is given each clash's number, and says whose value stands. */
export function mergeDrafts(sources: Sources, choose: (clash: number) => Side = () => "mine"): Merging {
  const cleanly = (merged: string): Merging => ({ merged, clashes: [], renamed: [] });
  if (sources.mine === sources.base) return cleanly(sources.theirs);
  if (sources.theirs === sources.base || sources.theirs === sources.mine) return cleanly(sources.mine);
  const [base, mine, theirs] = [sources.base, sources.mine, sources.theirs].map(readTree);
  if (!base || !mine || !theirs) {
    // Broken YAML has no structure, so lines must do.
    const byLines = mergeLines(sources);
    if (byLines.clashes === 0) return cleanly(byLines.merged);
    const clash = {
      name: "The whole file, whose YAML has a mistake",
      mine: sources.mine,
      theirs: sources.theirs,
    };
    return { merged: sources[choose(0)], clashes: [clash], renamed: [] };
  }

  function attempt(files: Record<keyof Sources, DraftTree>): {
    root: Tree;
    clashes: Clash[];
    collisions: Collision[];
  } {
    const clashes: Clash[] = [];
    const collisions: Collision[] = [];
    const root = mergeTrees(
      { base: files.base.root, mine: files.mine.root, theirs: files.theirs.root },
      { settle: (clash) => choose(clashes.push(clash) - 1), onCollision: (found) => collisions.push(found) },
    );
    return { root, clashes, collisions };
  }

  const first = attempt({ base, mine, theirs });
  const { source, renamed } = renameCollisions(first.collisions, sources.mine, { base, mine, theirs });
  const { root, clashes } =
    renamed.length > 0 ? attempt({ base, theirs, mine: readTree(source) ?? mine }) : first;
  const commentAt = (end: "commentBefore" | "comment"): string | undefined =>
    mergeComments({ base: base.document[end], mine: mine.document[end], theirs: theirs.document[end] });
  const written = writeTree(
    root,
    { commentBefore: commentAt("commentBefore"), comment: commentAt("comment") },
    (anchor) => [base, mine, theirs].every(({ anchors }) => anchors.get(anchor) === 1),
  );
  return { merged: withAuthorsLayout(written, { ...sources, mine: source }), clashes, renamed };
}

/** My file, with a free id for each entry that collides. What names that entry follows it. */
function renameCollisions(
  collisions: Collision[],
  source: string,
  { base, mine, theirs }: Record<keyof Sources, DraftTree>,
): Pick<Merging, "renamed"> & { source: string } {
  if (collisions.length === 0) return { source, renamed: [] };
  const taken = new Set([base, mine, theirs].flatMap(({ root }) => textsIn(root).map(({ text }) => text)));
  const newIds = new Map<string, string>();
  const edits = new Map<Tree["node"], string>();
  for (const { id, entry, owner, baseOwner } of collisions) {
    const [, stem, count = "1"] = id.match(/^(.*?)(?:-(\d{1,6}))?$/s) as string[];
    let to = newIds.get(id) ?? id;
    for (let number = Number(count) + 1; !newIds.has(id) && taken.has(to); number++) to = `${stem}-${number}`;
    taken.add(to);
    newIds.set(id, to);
    // Where the old file never had this word, each use of it is mine, and means the new entry.
    const uses = (tree?: Tree): Tree[] => (tree ? textsIn(tree).filter(({ text }) => text === id) : []);
    const ids = new Set(idsIn(mine.root));
    const own = fieldOf(entry, "id") as Tree;
    const isAloneIn = (tree: Tree): boolean =>
      uses(tree).every((use) => use.node === own.node || !ids.has(use));
    const scope = [
      [base.root, mine.root],
      [baseOwner, owner],
    ].find(([old, now]) => uses(old).length === 0 && isAloneIn(now as Tree))?.[1];
    for (const { node } of [own, ...uses(scope)]) edits.set(node, to);
  }
  const fromLast = [...edits].sort(([a], [b]) => (b.range?.[0] ?? 0) - (a.range?.[0] ?? 0));
  return {
    source: fromLast.reduce((text, [{ range }, to]) => {
      const typed = /^[a-z][\w-]*$/i.test(to) ? to : JSON.stringify(to);
      return range ? text.slice(0, range[0]) + typed + text.slice(range[1]) : text;
    }, source),
    renamed: [...newIds].map(([from, to]) => ({ from, to })),
  };
}

function idsIn({ entries }: Tree): Tree[] {
  return entries.flatMap(({ key, tree }) => (key?.text === "id" ? [tree] : idsIn(tree)));
}

function inLibrarysLayout(source: string): string | undefined {
  const file = readTree(source);
  return file && writeTree(file.root, file.document, () => true);
}

/** The library writes every line in its own style. Puts the authors' back, if the file then means the same. */
function withAuthorsLayout(written: string, sources: Sources): string {
  if (Object.values(sources).some((source) => source.split("\n").length > MAX_LAID_OUT_LINES)) return written;
  const wanted = inLibrarysLayout(written);
  const { theirs } = sources;
  for (const sides of [sources, { base: inLibrarysLayout(theirs) ?? theirs, mine: written, theirs }]) {
    const { merged } = mergeLines(sides);
    if (wanted !== undefined && inLibrarysLayout(merged) === wanted) return merged;
  }
  return written;
}

/** `source`, however it was edited since, with the clashes of `sources` settled as `to` says in place of `from`. */
export function chooseAgain(source: string, sources: Sources, from: Side[], to: Side[]): string {
  const [base, theirs] = [from, to].map((choices) => mergeDrafts(sources, (clash) => choices[clash]).merged);
  return mergeDrafts({ base, mine: source, theirs }, () => "theirs").merged;
}
