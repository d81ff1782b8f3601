import type { Path } from "../../common/problem.ts";
import type { DraftDocument } from "./draft-document.ts";
import { levelsOf } from "./edit-factors.ts";
import { namedIn, optionsOf } from "./edit-questions.ts";
import { removeTest } from "./edit-tests.ts";
import { followInTexts, isSame, questionsBefore, testsOf } from "./references.ts";

function subjectOf(draft: DraftDocument, test: Path): string {
  return draft.text([...test, "question"]) || draft.text([...test, "factor"]);
}

/** All that `draft` offers for the subject of one of `holder`'s tests; nothing if it has no such subject. */
function valuesIn(draft: DraftDocument, holder: DraftDocument, test: Path): string[] | undefined {
  const subject = subjectOf(holder, test);
  if (holder.has([...test, "factor"])) {
    const levels = levelsOf(draft, subject);
    return levels.length > 0 ? levels : undefined;
  }
  const asked = namedIn(draft, draft.entries(["steps"])).filter(
    (each) => draft.text([...each, "id"]) === subject,
  );
  return asked.length > 0 ? asked.flatMap((named) => optionsOf(draft, named.slice(0, 4))) : undefined;
}

function lookingAhead(draft: DraftDocument): Path[] {
  return testsOf(draft).filter(
    (test) =>
      draft.has([...test, "question"]) &&
      !questionsBefore(draft, test).has(subjectOf(draft, test)) &&
      valuesIn(draft, draft, test),
  );
}

function titleOf(draft: DraftDocument, test: Path): string {
  const step = `“${draft.text([...test.slice(0, 2), "title"])}”`;
  const part = { questions: "A question", stages: "A stage", items: "A stimulus" }[String(test[2])];
  return part ? `${part} of ${step}` : step;
}

/** Takes what is gone out of a test, and tells whether the test is then left with nothing to ask. */
function prune(before: DraftDocument, draft: DraftDocument, test: Path): boolean {
  const [had, has] = [before, draft].map((each) => valuesIn(each, draft, test));
  if (!had) return false;
  if (!has) return true;
  const lost = had.filter((value) => !has.some((each) => isSame(each, value)));
  const keys = ["is", "isNot"].filter((key) => draft.has([...test, key]));
  for (const key of keys) for (const from of lost) followInTexts(draft, [...test, key], { from });
  if (keys.includes("is") && !draft.has([...test, "is"])) return true;
  return keys.length > 0 && !["is", "isNot", "atLeast", "atMost"].some((key) => draft.has([...test, key]));
}

/** Drops the tests of what an edit removed, and says so. One that a move put too early stays, since the next move may mend it. */
export function settleBranches(before: DraftDocument, draft: DraftDocument): string[] {
  const notes: string[] = [];
  for (let test of testsOf(draft).toReversed()) {
    if (!draft.has(test)) continue;
    const [title, subject] = [titleOf(draft, test), subjectOf(draft, test)];
    if (subject === "" || !prune(before, draft, test)) continue;
    if (test[2] === "screenOut") {
      // The rest of an `all` would turn away more people than the whole did.
      while (test.at(-2) === "all") test = test.slice(0, -2);
      notes.push(`${title} no longer ends the study by “${subject}”.`);
    } else notes.push(`${title} no longer depends on “${subject}”, so other people may now see it.`);
    removeTest(draft, test);
  }
  const ahead = lookingAhead(draft);
  for (const test of ahead.length > lookingAhead(before).length ? ahead : [])
    notes.push(
      `${titleOf(draft, test)} depends on “${subjectOf(draft, test)}”, which is now asked too late. Move one of them, or change the test.`,
    );
  return notes;
}
