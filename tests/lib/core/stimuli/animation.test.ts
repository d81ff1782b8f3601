import { expect, test } from "vitest";
import { printStimulus } from "#lib/core/exchange/documents/print-screen.ts";
import { suitsFirstRelease } from "#lib/core/flow/first-release.ts";
import { storeExplanation } from "#lib/core/stimuli/explanation/store-explanation.ts";
import { estimatedIn, stimulusViewSchema, viewOf } from "#lib/core/stimuli/registry.ts";
import { Workbench } from "#lib/core/stimuli/workbench.ts";
import { builtIn, explain } from "#tests/support/models.ts";
import { build, smallStudy } from "#tests/support/study.ts";

const studyOf = (options, more, questions = []) =>
  smallStudy({
    game: "four-rooms",
    steps: [
      {
        id: "watch",
        title: "Watch",
        questions,
        items: [{ policy: "expert", method: "highlights", options: { clips: 2, ...options }, ...more }],
      },
    ],
  });

test("an animation is stored with its files, names nothing to the browser, and needs a new page", async () => {
  const { content, assets } = await build(studyOf({ animate: true }));
  const [stimulus] = content.screens[0].stimuli;
  const view = viewOf(stimulus);
  expect(stimulusViewSchema.parse(view)).toEqual(view);
  expect(view).toMatchObject({
    kind: "clips",
    perSecond: 2,
    lengths: [expect.any(Number), expect.any(Number)],
  });
  expect(JSON.stringify(view)).not.toMatch(/highlights|expert|marked|decisive/i);
  const typeOf = (url) => assets.find(({ hash }) => url.includes(hash))?.mediaType;
  expect(view.urls.map(typeOf)).toEqual(["image/webp"]);
  expect(typeOf(JSON.stringify(printStimulus(stimulus)))).toBe("image/svg+xml");
  expect(suitsFirstRelease(content)).toBe(false);
  expect(suitsFirstRelease((await build(studyOf({}))).content)).toBe(true);
});

test("a still explanation cannot be watched to its end, and an animation cannot be clicked on", async () => {
  await expect(build(studyOf({}, { mustWatch: true }))).rejects.toThrow("the option `animate`");
  const click = [{ id: "where", type: "click", prompt: "Where?" }];
  await expect(build(studyOf({ animate: true }, {}, click))).rejects.toThrow("needs a picture");
});

test("an item that must be watched holds back only the conditions that animate it", async () => {
  const conditions = [true, false].map((animate, index) => ({
    id: `c${index}`,
    method: "rollout",
    options: { animate, steps: 1 },
  }));
  const steps = [{ id: "watch", title: "Watch", items: [{ policy: "expert", mustWatch: true }] }];
  const { content } = await build(smallStudy({ game: "four-rooms", conditions, steps }));
  expect(content.screens.map(({ condition, stimuli }) => [condition, stimuli[0].mustWatch])).toEqual([
    ["c0", true],
    ["c1", undefined],
  ]);
});

test.each([true, false])("what was estimated is kept from the browser (animated: %s)", async (animate) => {
  const subject = await builtIn("four-rooms", "expert");
  const explanation = explain("rollout", subject, { steps: 1, animate });
  const stored = await storeExplanation(
    { ...explanation, estimated: ["A guess."] },
    subject.game,
    new Workbench({}),
  );
  const stimulus = { ...stored, origin: { kind: "explanation" } };
  expect(estimatedIn(stimulus)).toEqual(["A guess."]);
  expect(JSON.stringify(viewOf(stimulus))).not.toContain("guess");
});
