import type { Path } from "../../common/problem.ts";
import type { DraftDocument } from "./draft-document.ts";

const contentOf = (draft: DraftDocument, entry: Path): string => JSON.stringify(draft.copyAt(entry));

function followEntry(before: DraftDocument, entry: Path, after: DraftDocument, list: Path): Path | undefined {
  const [old, now] = [before.entries(entry.slice(0, -1)), after.entries(list)];
  const signOf = (draft: DraftDocument, path: Path): string =>
    draft.text([...path, "id"]) || contentOf(draft, path);
  const sign = signOf(before, entry);
  const inPlace = now.at(Number(entry.at(-1)));
  const same = [...(inPlace ? [inPlace] : []), ...now].find((path) => signOf(after, path) === sign);
  if (same || !inPlace || old.length !== now.length) return same;
  const newSign = signOf(after, inPlace);
  const isRenamed =
    old.every((path) => signOf(before, path) !== newSign) &&
    ["title", "name"].every((key) => before.text([...entry, key]) === after.text([...inPlace, key]));
  return isRenamed ? inPlace : undefined;
}

function followPath(before: DraftDocument, path: Path, after: DraftDocument): Path | undefined {
  let found: Path | undefined = [];
  for (const [depth, key] of path.entries()) {
    found =
      typeof key === "number" ? followEntry(before, path.slice(0, depth + 1), after, found) : [...found, key];
    if (!found) return undefined;
  }
  return found;
}

/** Keeps track of a step, condition or item while it is moved, edited or given another id. Show it every draft in turn. */
export class FollowedPath {
  #last: { draft: DraftDocument; path: Path };
  #isLost = false;

  constructor(draft: DraftDocument, path: Path) {
    this.#last = { draft, path };
  }

  /** Nothing once it is removed. */
  get path(): Path | undefined {
    return this.#isLost ? undefined : this.#last.path;
  }

  see(draft: DraftDocument): void {
    const last = this.#last;
    const path = followPath(last.draft, last.path, draft);
    // Undoing brings it back as it was. Another entry that takes its id is not it.
    this.#isLost = !path || (this.#isLost && contentOf(draft, path) !== contentOf(last.draft, last.path));
    if (path && !this.#isLost) this.#last = { draft, path };
  }
}
