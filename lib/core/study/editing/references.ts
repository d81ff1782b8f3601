import type { Path } from "../../common/problem.ts";
import type { DraftDocument } from "./draft-document.ts";

/** `from` is now called `to`, or is gone if there is no `to`. */
export type Renaming = { from: string; to?: string };

export function isSame(one: string, other: string): boolean {
  return one !== "" && one.toLowerCase() === other.toLowerCase();
}

/** The entries of the list `key`, of each of `holders`. */
export function entriesIn(draft: DraftDocument, holders: Path[], key: string): Path[] {
  return holders.flatMap((holder) => draft.entries([...holder, key]));
}

/** Carries a renaming into a text, or a list of texts. */
export function followInTexts(draft: DraftDocument, path: Path, { from, to }: Renaming): void {
  for (const place of [path, ...draft.entries(path)].toReversed()) {
    if (!isSame(from, draft.text(place))) continue;
    if (to === undefined) draft.clear(place);
    else draft.set(place, to);
  }
}

export function followInKeys(draft: DraftDocument, map: Path, { from, to }: Renaming): void {
  for (const key of draft.keys(map).filter((each) => isSame(from, each))) {
    if (to === undefined) draft.clear([...map, key]);
    else draft.renameKey([...map, key], to);
  }
}

/** Which key joins the tests of `when`, if it is not a single one. */
export function joinerOf(draft: DraftDocument, when: Path): "all" | "any" | undefined {
  return (["all", "any"] as const).find((key) => draft.has([...when, key]));
}

/** Every single test of the study, in order. */
export function testsOf(draft: DraftDocument): Path[] {
  // An alias can make a group hold itself, so the depth is bounded.
  const singles = (when: Path): Path[] => {
    const joiner = joinerOf(draft, when);
    if (!joiner) return draft.has(when) ? [when] : [];
    return when.length > 20 ? [] : draft.entries([...when, joiner]).flatMap(singles);
  };
  return draft.entries(["steps"]).flatMap((step) => {
    const holders = [
      step,
      ...draft.entries([...step, "stages"]),
      ...draft.entries([...step, "questions"]),
      ...entriesIn(draft, draft.entries([...step, "items"]), "stimuli"),
    ];
    return [...holders.map((holder) => [...holder, "when"]), [...step, "screenOut"]].flatMap(singles);
  });
}

/**
 * For a test that can no longer hold. Only an `any` means the same without it. Elsewhere it stays for
 * `settleBranches`, which says what dropping it changes.
 */
export function retireTest(draft: DraftDocument, test: Path): void {
  if (test.at(-2) === "any" && draft.entries(test.slice(0, -1)).length > 1) draft.remove(test);
}

/** Carries the renaming of an option or a level into `tests`, which are in order. */
export function followInTests(draft: DraftDocument, tests: Path[], renaming: Renaming): void {
  for (const test of tests.toReversed()) {
    for (const key of ["isNot", "is"]) {
      const values = draft.texts([...test, key]);
      const isAllItNames = values.length > 0 && values.every((value) => isSame(value, renaming.from));
      if (renaming.to !== undefined || !isAllItNames) followInTexts(draft, [...test, key], renaming);
      else if (key === "is") retireTest(draft, test);
    }
  }
}

/** Carries the renaming of a question or a factor into `tests`, which are in order and all name it. */
export function followSubject(draft: DraftDocument, tests: Path[], to: string | undefined): void {
  for (const test of tests.toReversed()) {
    if (to === undefined) retireTest(draft, test);
    else draft.set([...test, draft.has([...test, "factor"]) ? "factor" : "question"], to);
  }
}

export function testsOfFactor(draft: DraftDocument, factor: string): Path[] {
  return testsOf(draft).filter((test) => isSame(factor, draft.text([...test, "factor"])));
}

/** What a test at `when` can look back to, by id: the latest question of each. A matrix stands for its rows. */
export function questionsBefore(draft: DraftDocument, when: Path): Map<string, Path> {
  const [, stepIndex, part, index] = when;
  const own = draft.entries(["steps", stepIndex, "questions"]);
  const questions = [
    ...entriesIn(draft, draft.entries(["steps"]).slice(0, Number(stepIndex)), "questions"),
    ...(part === "when" ? [] : part === "questions" ? own.slice(0, Number(index)) : own),
  ];
  return new Map(
    questions.flatMap((question) => {
      const rows = draft.entries([...question, "rows"]);
      return (rows.length > 0 ? rows : [question]).map((named) => [draft.text([...named, "id"]), question]);
    }),
  );
}

/** The tests that look back to this question, or row of a matrix, and not to another of its id. */
export function testsOfQuestion(draft: DraftDocument, named: Path): Path[] {
  const id = draft.text([...named, "id"]);
  return testsOf(draft).filter(
    (test) =>
      draft.text([...test, "question"]) === id &&
      questionsBefore(draft, test).get(id)?.join() === named.slice(0, 4).join(),
  );
}

/** As the map spells `option`, if it has it in any letter case. */
export function keyFor(draft: DraftDocument, map: Path, option: string): string {
  return draft.keys(map).find((key) => isSame(key, option)) ?? option;
}
