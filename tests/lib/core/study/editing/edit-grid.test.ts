import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { editDraft } from "#lib/core/study/editing/edit-draft.ts";
import { renameFactor } from "#lib/core/study/editing/edit-factors.ts";
import {
  addGridFactor,
  addGridLevel,
  gridFactors,
  gridLevels,
  removeGridFactor,
  removeGridLevel,
  renameGridLevel,
  setVaries,
} from "#lib/core/study/editing/edit-grid.ts";
import { parseStudyFile } from "#lib/core/study/file/parse-study-file.ts";

const START = `format: xrl-study/1
id: grid
title: Grid
consent: Yes please
conditions:
  - { id: only, guide: Look. }
steps:
  - { id: page, title: Page }
  - { id: task, title: Task, items: [{ condition: only, passage: Mine }] }
`;

const twoByTwo = editDraft(START, (draft) => {
  for (const [factor, ...levels] of [
    ["tone", "Calm", "Loud"],
    ["length", "short", "long"],
  ]) {
    addGridFactor(draft);
    renameFactor(draft, gridFactors(draft).at(-1), factor);
    for (const [place, level] of levels.entries())
      renameGridLevel(draft, factor, gridLevels(draft, factor)[place], level);
  }
});
const after = (edit) => parse(editDraft(twoByTwo, edit));

test("a 2 × 2 has four conditions that are named after their levels, and the items stay with theirs", () => {
  const { conditions, steps } = parse(twoByTwo);
  expect(conditions.map(({ id }) => id)).toEqual(["calm-short", "loud-short", "calm-long", "loud-long"]);
  expect(conditions[3]).toEqual({
    id: "loud-long",
    name: "Loud, long",
    guide: "Look.",
    factors: { tone: "Loud", length: "long" },
  });
  expect(steps[1].items[0].condition).toBe("calm-short");
});

test("one factor between makes a mixed design, whose groups follow the levels", () => {
  const { design } = after((draft) => {
    setVaries(draft, "tone", "between");
    addGridLevel(draft, "tone");
    renameGridLevel(draft, "tone", "level 3", "Shrill");
    removeGridLevel(draft, "tone", "Loud");
  });
  expect(design).toEqual({
    type: "mixed",
    groups: [
      { id: "calm", conditions: ["calm-short", "calm-long"] },
      { id: "shrill", conditions: ["shrill-short", "shrill-long"] },
    ],
  });
});

test("an id and a name of one's own outlast a renamed level", () => {
  const { conditions } = after((draft) => {
    draft.set(["conditions", 3, "id"], "mine");
    draft.set(["conditions", 3, "name"], "Mine");
    renameGridLevel(draft, "tone", "Loud", "Shrill");
  });
  expect(conditions[3]).toMatchObject({ id: "mine", name: "Mine", factors: { tone: "Shrill" } });
});

test("after any edits the file is sound, and each combination of levels is one condition", () => {
  const move = fc.tuple(
    fc.nat(6),
    fc.nat(5),
    fc.nat(5),
    fc.constantFrom("Ä b", "长", "短", "1", "a-b", "true"),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 8 }), (moves) => {
      const source = editDraft(twoByTwo, (draft) => {
        for (const [kind, which, place, name] of moves) {
          const factors = gridFactors(draft);
          const factor = factors[which % factors.length];
          const levels = gridLevels(draft, factor);
          const level = levels[place % levels.length];
          const hasRoom = draft.entries(["conditions"]).length <= 13;
          [
            () => hasRoom && addGridFactor(draft),
            () => hasRoom && addGridLevel(draft, factor),
            () => levels.length > 2 && removeGridLevel(draft, factor, level),
            () => factors.length > 1 && removeGridFactor(draft, factor),
            () => !levels.includes(name) && renameGridLevel(draft, factor, level, name),
            () => setVaries(draft, factor, "between"),
            () => setVaries(draft, factor, "within"),
          ][kind]();
        }
      });
      const { conditions, design } = parseStudyFile(source).definition;
      const sizes = Object.keys(conditions[0].factors).map(
        (factor) => new Set(conditions.map(({ factors }) => factors[factor])).size,
      );
      const ids = conditions.map(({ id }) => id);
      expect(ids).toHaveLength(sizes.reduce((product, size) => product * size));
      expect(new Set(conditions.map(({ factors }) => JSON.stringify(factors))).size).toBe(ids.length);
      expect(new Set(ids).size).toBe(ids.length);
      expect(design.groups?.flatMap((group) => group.conditions).sort()).toEqual(
        design.type === "mixed" ? ids.sort() : undefined,
      );
    }),
    { numRuns: 15 },
  );
});
