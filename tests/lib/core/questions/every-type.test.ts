import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CONTROLS } from "#components/questions/registry.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { DEFAULT_STRINGS } from "#lib/core/common/strings.ts";
import {
  controlSchema,
  formOf,
  questionSchema,
  questionTypes,
  TYPE_NAMES,
} from "#lib/core/questions/registry.ts";
import { scoreOf } from "#lib/core/questions/score.ts";
import { storeAnswer } from "#lib/core/questions/store-answer.ts";

const setting = {
  strings: DEFAULT_STRINGS,
  sides: { names: ["old", "new"], captions: ["Picture 1", "Picture 2"] },
  decision: { actions: ["up", "down", "left"], legal: ["up", "left"], taken: "up" },
  earnings: { best: 1, basis: "" },
};

describe.each(TYPE_NAMES)("%s", (type) => {
  const definition = questionSchema.parse({ type, id: "asked", ...questionTypes[type].starter });
  const question = { ...formOf(definition, setting), ...definition };

  test("starts as a question that the browser can show, whole and with nothing else", async () => {
    expect(controlSchema.parse({ ...question.control, expected: "a secret" })).toEqual(question.control);
    expect((await CONTROLS[question.control.kind]()).Field).toBeTypeOf("function");
  });

  test("stores any answer that can be sent as text, or refuses it with a reason", () => {
    const given = fc.oneof(
      fc.integer({ min: -2, max: 5 }),
      fc.double(),
      fc.array(fc.integer({ min: -1, max: 3 })),
      fc.string(),
      fc.constant(null),
    );
    fc.assert(
      fc.property(given, (answer) => {
        try {
          expect(storeAnswer(question, answer, 1)).toMatch(/\S/);
        } catch (error) {
          expect(error).toMatchObject({
            name: "UserError",
            message: expect.stringMatching(/^(Question|Answer) 1 /),
          });
        }
      }),
    );
  });

  test.runIf(questionTypes[type].schema.shape.answer && !questionTypes[type].rightAnswer)(
    "simulates answers that could be its key, but are not",
    () => {
      const { invent, readKey } = questionTypes[type];
      fc.assert(
        fc.property(fc.nat(), fc.double({ min: 0, max: 1, noNaN: true }), (seed, mood) => {
          const whim = { random: seededRandom(seed), luck: 0.5, mood, optional: false };
          const expected = invent(question, whim);
          expect(readKey(expected.split(" | "), question)).toBe(expected);
          const keyed = { ...question, expected };
          expect([scoreOf(keyed, expected), scoreOf(keyed, invent(keyed, whim)), scoreOf(keyed, "")]).toEqual(
            [1, 0, 0],
          );
        }),
      );
    },
  );
});

test("no code outside a type's folder asks for a type or a control by name", () => {
  const named = new RegExp(
    `(\\b(question|row|response|asked)\\.type|control\\.kind) [!=]== "|"(${TYPE_NAMES.filter((name) => name.includes("-choice")).join("|")})"`,
  );
  const askers = ["lib", "components", "app"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path}`))
    .filter((path) => /\.tsx?$/.test(path) && !/\/(questions|generated)\//.test(path))
    .filter((path) => named.test(readFileSync(path, "utf8")));
  expect(askers).toEqual([]);
});
