import fc from "fast-check";
import { expect, test } from "vitest";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { FollowedPath } from "#lib/core/study/editing/follow-path.ts";

const draftOf = (steps) => DraftDocument.read(JSON.stringify({ steps }));

test("a step is followed through any moves, renames, edits, additions and removals", () => {
  const edit = fc.tuple(fc.constantFrom("move", "rename", "retitle", "add", "remove"), fc.nat(9), fc.nat(9));
  fc.assert(
    fc.property(fc.nat(2), fc.array(edit, { maxLength: 12 }), (start, edits) => {
      const steps = ["a", "b", "c"].map((id) => ({ id, title: id }));
      const wanted = steps[start];
      const followed = new FollowedPath(draftOf(steps), ["steps", start]);
      for (const [turn, [kind, from, to]] of edits.entries()) {
        const at = from % steps.length;
        // Ids that were given up are taken again.
        const id = [..."abcdefghijklmnop"].find((letter) => steps.every((step) => step.id !== letter));
        if (kind === "add" || steps.length === 0) steps.splice(to, 0, { id, title: `New ${turn}` });
        else if (kind === "move") steps.splice(to, 0, ...steps.splice(at, 1));
        else if (kind === "rename") steps[at].id = id;
        else if (kind === "retitle") steps[at].title = `Title ${turn}`;
        else steps.splice(at, 1);
        followed.see(draftOf(steps));
        expect(followed.path).toEqual(steps.includes(wanted) ? ["steps", steps.indexOf(wanted)] : undefined);
      }
    }),
    { seed: 16, numRuns: 80 },
  );
});

test("an item without an id is followed, and comes back when its removal is undone", () => {
  const [one, two] = [{ text: "One" }, { text: "Two" }];
  const followed = new FollowedPath(draftOf([{ id: "a", items: [one, two] }]), ["steps", 0, "items", 0]);
  const moved = draftOf([{ id: "b" }, { id: "a", items: [two, one] }]);
  followed.see(moved);
  followed.see(draftOf([{ id: "b" }]));
  expect(followed.path).toBeUndefined();
  followed.see(moved);
  expect(followed.path).toEqual(["steps", 1, "items", 1]);
});
