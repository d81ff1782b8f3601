import { expect, test } from "vitest";
import { describeChanges } from "#lib/core/study/editing/describe-changes.ts";

const BASE = `title: Robots
steps:
  - { id: intro, title: Welcome, text: Hello }
  - id: task
    items: [{ policy: a, count: 3 }, { policy: b, count: 3 }]
`;

test.each([
  ["Robots", "Robots", []],
  ["Robots", "Robots # why", ["Only comments or layout changed."]],
  ["Robots", "[", ["The file changed, and its YAML has a mistake."]],
  ["Robots", "Robots\nseed: 007", ["Seed: set to “007”."]],
  ["b, count: 3", "b, count: 4", ["Step “task” › Item 2 › How many: changed from “3” to “4”."]],
  ["id: intro", "id: start", ["Step “Welcome” › Id: changed from “intro” to “start”."]],
  [/.*intro.*/, "  - { id: new, title: Bye }", ["Step “Bye”: added.", "Step “Welcome”: removed."]],
  [/(.*intro.*\n)([\s\S]*)/, "$2$1", ["Steps: put in another order."]],
])("%s changed to %j is said in words", (from, to, words) => {
  expect(describeChanges(BASE, BASE.replace(from, to))).toEqual(words);
});
