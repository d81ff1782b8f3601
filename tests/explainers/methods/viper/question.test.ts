import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { sourceOfBytes } from "#explainers/core/byte-source.ts";
import { panelsOf } from "#explainers/drawing/with-panels.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { fitTree } from "#explainers/methods/viper/fit-tree.ts";
import { nearRules } from "#explainers/methods/viper/near-rules.ts";
import { leavesOf } from "#explainers/methods/viper/tree.ts";
import { prepareExplainer } from "#explainers/prepare-explainer.ts";
import { findMethod } from "#explainers/registry.ts";
import { groupBy } from "#lib/core/common/group-by.ts";
import { chooseDecision } from "#lib/core/stimuli/board/choose-decision.ts";
import { assetOfAgentFile } from "#lib/core/stimuli/media/prepare-agent-file.ts";
import { buildStudy } from "#lib/core/study/build-study.ts";
import { checkStudy } from "#lib/core/study/check/check-study.ts";
import { recordedSubject, walker, writeRecording } from "#tests/explainers/recording-fixture.ts";
import { builtIn } from "#tests/support/models.ts";
import { smallStudy } from "#tests/support/study.ts";
import { readRules } from "./read-rules.ts";

const row = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 3, maxLength: 3 });
const example = fc.record({ values: row, action: fc.nat(3), weight: fc.constant(1) });

test("in any tree, one rule applies, and every move that is shown has as many rules as another", () => {
  const check = (examples, values, legal, count) => {
    const tree = fitTree(examples, { actionCount: 4, maxDepth: 5 });
    const rules = nearRules(tree, { values, legal, count, random: seededRandom(1) });
    const applying = rules.filter(({ ranges }) =>
      ranges.every(({ above, atMost }, at) => above < values[at] && values[at] <= atMost),
    );
    expect(applying).toHaveLength(1);
    expect(rules.length).toBeLessThanOrEqual(count);
    expect(new Set(rules.map(({ leaf }) => leaf)).size).toBe(rules.length);
    const byMove = [...groupBy(rules, ({ leaf }) => leaf.action).values()];
    expect(new Set(byMove.map(({ length }) => length)).size).toBe(1);
    const made = legal.filter((move) => leavesOf(tree).some(({ action }) => action === move));
    expect(byMove).toHaveLength(Math.min(count, new Set([applying[0].leaf.action, ...made]).size));
  };
  const examples = fc.array(example, { minLength: 1, maxLength: 60, size: "max" });
  const legal = fc.subarray([0, 1, 2, 3], { minLength: 1 });
  fc.assert(fc.property(examples, row, legal, fc.integer({ min: 1, max: 9 }), check), { seed: 1 });
});

const recording = walker();
const walkerStudy = (options) => ({
  findFile: async (name) => assetOfAgentFile(name, sourceOfBytes(writeRecording(recording))),
  source: stringify(
    smallStudy({
      agents: [{ id: "walker", recording: "walker.xrl" }],
      conditions: [{ id: "alpha", method: "viper", options }],
      steps: [
        {
          id: "task",
          title: "Look",
          shuffle: true,
          questions: [{ id: "next", type: "next-action", prompt: "What next?" }],
          items: [{ policy: "walker", count: 6 }],
        },
      ],
    }),
  ),
});

test("a recording's rule follows the moment that is asked about", async () => {
  const { content } = await buildStudy(walkerStudy({ rules: 1 }));
  const { game } = await recordedSubject(recording);
  const screens = content.screens.filter(({ stimuli }) => stimuli.length > 0);
  const keys = screens.map(({ questions }) => questions[0].expected);
  expect(new Set(keys)).toEqual(new Set(game.actions));
  expect(screens.map(({ stimuli }) => stimuli[0].panels.panels.slice(1).map(({ title }) => title))).toEqual(
    keys.map((key) => [`Rule 1. Move: ${key}`]),
  );
});

test("the check warns, once, of rules that ignore the board", async () => {
  const warningsOf = async (options) =>
    (await checkStudy(walkerStudy(options))).problems.filter(({ message }) => /choose: play/.test(message));
  expect(await warningsOf({ choose: "play" })).toMatchObject([{ severity: "warning" }]);
  expect(await warningsOf({})).toEqual([]);
});

test("no rule's example is the board that is asked about", async () => {
  const subject = await builtIn("dynamic-obstacles", "expert");
  const options = { samples: 500, rounds: 1 };
  const explain = prepareExplainer({ method: findMethod("viper"), subject, options, seed: 1 });
  let shown = 0;
  for (let start = 1; start <= 20; start++) {
    const asked = chooseDecision(subject, { seed: 1, start, fromItem: true, after: 0 });
    const rules = panelsOf(explain(start, asked).draw()).panels.slice(1);
    expect(new Set(rules.map(({ tiles }) => tiles.length)).size).toBe(1);
    const examples = rules.flatMap(({ tiles }) => tiles.map(({ picture }) => picture.description));
    expect(examples).not.toContain(subject.game.board.describe(asked));
    shown += examples.length;
  }
  expect(shown).toBeGreaterThan(0);
});

test("the next-action template is answered by reading its rules, and not by guessing", {
  tags: "slow",
}, async () => {
  const { content, assets } = await buildStudy({ source: readFileSync("studies/next-action.yaml", "utf8") });
  const subject = await builtIn("minipacman", "eat");
  const screens = content.screens.filter(({ stimuli }) => stimuli[0]?.origin.method === "viper");
  expect(screens).toHaveLength(17);
  const right = { read: 0, any: 0, commonest: 0, first: 0, mostMarks: 0, fewestWords: 0 };
  for (const { stimuli, questions } of screens) {
    const [{ hash, origin }, board] = stimuli;
    const state = chooseDecision(subject, { seed: 1, start: origin.start, fromItem: false, after: 3 });
    expect(board.alt).toBe(subject.game.board.describe(state));
    const rules = readRules(Buffer.from(assets.find((asset) => asset.hash === hash).bytes).toString());
    expect(rules.filter((rule) => rule.holds(state))).toHaveLength(1);
    const guessers = {
      read: (rule) => Number(rule.holds(state)),
      any: () => 0,
      commonest: (rule) => rules.filter(({ move }) => move === rule.move).length,
      first: (rule) => -rules.indexOf(rule),
      mostMarks: (rule) => rule.marks,
      fewestWords: (rule) => -rule.lines,
    };
    for (const [name, score] of Object.entries(guessers)) {
      const picks = rules.filter((rule) => score(rule) === Math.max(...rules.map(score)));
      right[name] += picks.filter(({ move }) => move === questions[0].expected).length / picks.length;
    }
  }
  const { read, any, commonest, ...others } = right;
  expect(read).toBeGreaterThanOrEqual(15);
  expect(commonest).toBe(any);
  // Blind guessing gets 10 or more of 17 about one time in 50.
  for (const guessed of [any, ...Object.values(others)]) expect(guessed).toBeLessThan(10);
});
