import { expect, test } from "vitest";
import { build, sideQuestion, smallStudy } from "../../../../support/study.ts";

const pacman = (items) =>
  build(
    smallStudy({
      game: "minipacman",
      conditions: [{ id: "only", method: "rollout", options: { steps: 12 } }],
      steps: [{ id: "task", title: "Look", questions: [sideQuestion], items }],
    }),
  );
const players = (keys) => [
  { policy: "eat", answer: "Left", ...keys },
  { id: "chase", policy: "hunt", answer: "Right", ...keys },
];
// The text alternative is written apart from the drawing that the audit reads.
const hasYellowGhost = ({ stimuli }) => /yellow|edible/i.test(JSON.stringify(stimuli[0].panels.panels));

test("a drawn symbol is named by its caption, and matched starts remove it", { tags: ["slow"] }, async () => {
  const plain = (await pacman(players({ count: 12 }))).content;
  const [eat, hunt] = [plain.screens.slice(0, 12), plain.screens.slice(12)].map(
    (own) => own.filter(hasYellowGhost).length,
  );
  expect(plain.audit.findings.find(({ cue }) => cue === "symbol:yellow-ghost").message).toContain(
    `${eat} of 12 for “Left”, ${hunt} of 12 for “Right”`,
  );

  const { screens, audit } = (await pacman(players({ count: 4, matchOn: "symbol:yellow-ghost" }))).content;
  const [first, second] = [screens.slice(0, 4), screens.slice(4)].map(
    (own) => own.filter(hasYellowGhost).length,
  );
  expect([screens.length, first]).toEqual([8, second]);
  expect(audit.findings.map(({ cue }) => cue)).not.toContain("symbol:yellow-ghost");
  for (const { item, stimuli } of screens)
    expect(item).toMatch(new RegExp(`(eat|chase)-${stimuli[0].origin.start}$`));
});

test("a match that cannot be made says why", { tags: ["slow"] }, async () => {
  await expect(pacman(players({ count: 2, matchOn: "symbol:yelow-ghost" }))).rejects.toThrow(
    /has the cue.*symbol:yellow-ghost/,
  );
  await expect(pacman(players({ count: 2, matchOn: "text" }).slice(1))).rejects.toThrow(
    "an item for each answer",
  );
  const [eat, hunt] = players({ count: 2, matchOn: "text" });
  await expect(pacman([eat, { ...hunt, count: 3 }])).rejects.toThrow("the same `matchOn` and `count`");
  await expect(pacman([eat, { ...hunt, text: "Long. ".repeat(500) }])).rejects.toThrow("0 can be matched");
});
