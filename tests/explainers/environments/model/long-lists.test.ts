import fc from "fast-check";
import { expect, test } from "vitest";
import { LongList } from "#explainers/environments/model/long-list.ts";
import { modelSubject } from "#explainers/environments/model/model-subject.ts";
import { parseJsonFile } from "#explainers/environments/model/read-json.ts";
import { MODEL_FILE } from "#explainers/environments/model/read-model.ts";
import { splitJson } from "#explainers/environments/model/split-json.ts";
import { UserError } from "#explainers/user-error.ts";
import { explain, fourRoomsFile } from "#tests/support/models.ts";

const splittings = fc.record({
  longest: fc.integer({ min: 1, max: 40 }),
  piece: fc.integer({ min: 1, max: 30 }),
  kept: fc.constantFrom(0, 20, 1e6),
});

/** With arrays for lists of every kind. */
function plain(value) {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof LongList) return value.map(plain);
  if (typeof value.at === "function") return Array.from(value, (_, index) => plain(value.at(index)));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}

function outcome(work, refusal) {
  try {
    return { value: plain(work()) };
  } catch (error) {
    if (!(error instanceof refusal)) throw error;
    return { refusal: refusal === UserError ? error.message : true };
  }
}

const slips = fc.array(
  fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ...'[]{},:"\\ \n\f07é', "[]", "null", ",0")),
  { maxLength: 2 },
);
const withSlips = (text, some) =>
  some.reduce(
    (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
    text,
  );

test("however JSON is split, it gives what JSON.parse gives, or fails as that does", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(
      fc.jsonValue({ depthSize: "medium" }),
      fc.nat(2),
      slips,
      splittings,
      (value, indent, some, splitting) => {
        const bytes = Buffer.from(
          withSlips(JSON.stringify([value, { ["__proto__"]: [value] }], null, indent), some),
        );
        const expected = outcome(() => JSON.parse(bytes.toString()), SyntaxError);
        kinds.add(Object.keys(expected)[0]);
        expect(outcome(() => splitJson(bytes, splitting), SyntaxError)).toEqual(expected);
      },
    ),
    { numRuns: 1000 },
  );
  expect(kinds.size).toBe(2);
});

test.each([
  "[1,2,]",
  "[1,,2]",
  "[ ,1]",
  "[1 2]",
  "[[1] [2]]",
  "[1,2}",
  '{"a":1,}',
  '{"a" 1}',
  "{1:2}",
  "[1]]",
  "[1",
])("%s is refused in pieces too", (text) => {
  for (const piece of [1, 100])
    expect(() => splitJson(Buffer.from(text), { longest: 1, piece, kept: 0 })).toThrow(SyntaxError);
});

const FILE = `{"format":"xrl-model/2","name":"Café","actions":["wait","go"],"features":["place"],
"states":[[0],[true],[2]],"terminal":[0,false,true],
"transitions":[[[[0,1]],[[1,0.5],[2,0.5]]],[[ ],[[2,1]]],[ ]],"policy":[[0.5,0.5],1,null],
"predicates":{"goal":[2]},"q":[[0,1],[null,1],null],"starts":[[0,1]],"rewards":[[[0],[1,2]],[null,[3]],[]],
"rewardParts":{"names":["a"],"values":[[[0],[1]],[null,[2]],[]]}}`;

const read = (text, splitting) => parseJsonFile(Buffer.from(text), "m.json", { ...MODEL_FILE, splitting });

test("however a model file is split, the model or the message is that of the whole text", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(slips, splittings, (some, splitting) => {
      const text = withSlips(FILE, some);
      const expected = outcome(() => read(text), UserError);
      kinds.add(expected.value ? "read" : expected.refusal.includes("JSON") ? "broken" : "wrong");
      expect(outcome(() => read(text, splitting), UserError)).toEqual(expected);
    }),
    { numRuns: 1000 },
  );
  expect(kinds.size).toBe(3);
});

test("a model that stays text is explained as the whole one is, whatever is kept of it", () => {
  const text = JSON.stringify(fourRoomsFile());
  const whole = explain("ssx", modelSubject(read(text))).data;
  for (const kept of [0, 2000]) {
    const model = read(text, { longest: 100, piece: 200, kept });
    expect(Array.isArray(model.transitions)).toBe(false);
    expect(explain("ssx", modelSubject(model)).data).toEqual(whole);
  }
});
