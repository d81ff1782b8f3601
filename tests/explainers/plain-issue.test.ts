import { expect, test } from "vitest";
import { optionFields, readOption } from "#explainers/methods/option-fields.ts";
import { findMethod, methods } from "#explainers/registry.ts";

test.each([
  ["-1", "It must be at least 0"],
  ["2.5", "It must be a whole number"],
  ["many", "It must be a number"],
])("a count of %s is refused in plain words", (typed, message) => {
  expect(readOption(findMethod("rollout"), "steps", typed).error.issues[0].message).toBe(message);
});

test("no option of any method is refused in the validator's own words", () => {
  const messages = methods.flatMap((method) =>
    optionFields(method).flatMap(({ name }) =>
      ["-1", "0", "0.5", "1e30", "many", "x".repeat(1000)].flatMap(
        (typed) => readOption(method, name, typed).error?.issues[0].message ?? [],
      ),
    ),
  );
  expect(messages.length).toBeGreaterThan(100);
  expect(messages.filter((message) => /Invalid|Too (big|small)|expected|[<>]=/.test(message))).toEqual([]);
});
