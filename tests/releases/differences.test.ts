import fc from "fast-check";
import { expect, test } from "vitest";
import { brokenPromises, differences } from "./differences.ts";

const broken = (holds, released, today) =>
  brokenPromises(
    "any",
    { question: { args: [], holds }, answer: { status: 0, body: released } },
    { status: 0, body: today },
  );

test("a field may be added, and none may be taken away", () => {
  const record = fc.dictionary(fc.stringMatching(/^[a-z]$/), fc.jsonValue(), { minKeys: 1 });
  fc.assert(
    fc.property(record, (released) => {
      expect(differences(released, { ...structuredClone(released), added: 1 })).toEqual([]);
      expect(differences(released, Object.fromEntries(Object.entries(released).slice(1)))).toHaveLength(1);
    }),
  );
});

test.each([
  [1, "1"],
  [null, 0],
  [0.05, 0.0500001],
  [1e-20, 2e-20],
  [[1], [1, 2]],
  [[], {}],
])("%j may not become %j", (released, today) => {
  expect(differences({ field: released }, { field: today })).toHaveLength(1);
});

test("a column may follow the others, and may not move them", () => {
  expect(broken("csv", "a,b\n1,0.3\n", "a,b,c\n1,0.30000000000000004,x\n")).toEqual([]);
  expect(broken("csv", "a,b\n1,2\n", "a,c,b\n1,x,2\n")).toEqual(["xrl: .body.places.b was 1, and is 2"]);
});

test("a flag may gain a choice, and keeps its value, its default and its short form", () => {
  const help = (flag) => `Usage: xrl x [options] <file>\n\nOptions:\n  ${flag}\n`;
  const released = help('-s, --shape <s>  a shape (choices: "long",\n      "wide", default: "long")');
  const today = (flag) => broken("help", released, help(flag));
  expect(today('-s, --shape <s>  other words (choices: "long", "wide", "tall", default: "long")')).toEqual(
    [],
  );
  expect(today('-s, --shape <s>  a shape (choices: "long", default: "long")')).not.toEqual([]);
  expect(today('-s, --shape <s>  a shape (choices: "long", "wide", default: "wide")')).not.toEqual([]);
  expect(today('--shape <s>  a shape (choices: "long", "wide", default: "long")')).not.toEqual([]);
});
