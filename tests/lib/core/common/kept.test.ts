import fc from "fast-check";
import { expect, test } from "vitest";
import { kept } from "#lib/core/common/collections.ts";

test("a list of any length is filtered as by filter, and is not copied if nothing goes", () => {
  fc.assert(
    fc.property(fc.nat(3000), fc.integer({ min: 1, max: 4000 }), fc.nat(2), (length, every, offset) => {
      const list = Array.from({ length }, (_, place) => place + offset);
      const isKept = (value) => value % every;
      const expected = list.filter(isKept);
      expect(kept(list, isKept)).toStrictEqual(expected);
      expect(kept(list, isKept) === list).toBe(expected.length === length);
    }),
    { seed: 17, numRuns: 50 },
  );
});
