import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { highlights } from "#explainers/methods/highlights/highlights.ts";
import { prepareExplainer } from "#explainers/prepare-explainer.ts";
import { findMethod, methods } from "#explainers/registry.ts";
import { recordedSubject, walker } from "#tests/explainers/recording-fixture.ts";
import { builtIn, explain } from "#tests/support/models.ts";

const RING = 'stroke="#ff8a00"';

test("overlays change a method's boards only when asked, and never its choices", async () => {
  const subject = await builtIn("dynamic-obstacles", "expert");
  const bare = prepareExplainer({ method: highlights, subject, options: {}, seed: 1 })(1);
  expect(explain("highlights", subject, {}, { start: 1 }).draw()).toEqual(bare.draw());
  const overlaid = explain("highlights", subject, { saliency: true, rewardParts: true }, { start: 1 });
  expect(overlaid.data).toEqual(bare.data);
  expect(overlaid.draw().svg).toContain(RING);
});

test("each frame of an animation has its own state's reasons, and all have one size", async () => {
  const subject = await builtIn("dynamic-obstacles", "expert");
  const options = { saliency: true, rewardParts: true, animate: true, steps: 100 };
  const frames = explain("rollout", subject, options, { start: 2 })
    .animate()
    .clips[0].frames.map((draw) => draw());
  for (const [after, { svg, description }] of frames.slice(0, -1).entries()) {
    const [rings, bars] = ["saliency", "reward-parts"].map((method) =>
      explain(method, subject, { after }, { start: 2 }).draw(),
    );
    expect(svg.split(RING).length).toBe(rings.svg.split(RING).length);
    for (const alone of [rings, bars]) expect(description).toContain(alone.description.split("\n").at(-1));
  }
  expect(frames.at(-1).description).not.toContain("Points to expect");
  expect(new Set(frames.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
  expect(frames[0].svg).toContain("Crashing");
});

test.each(methods.map(({ name }) => name))("%s shows both, even where it would draw a map", async (name) => {
  const offered = ["saliency", "rewardParts"].filter((option) => option in findMethod(name).options.shape);
  const options = Object.fromEntries(offered.map((option) => [option, true]));
  const { svg } = explain(name, await builtIn("four-rooms", "expert"), options, { start: 1 }).draw();
  new SaxesParser().write(svg).close();
  expect(svg).toContain('fill="#d96c00"');
  expect(svg).toContain('fill="#fff6d6" stroke="#1b2430" stroke-width="1.5"');
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
});

test("an overlay that a recording lacks is an obstacle", async () => {
  const { game } = await recordedSubject(walker({ episodes: 1, steps: 2 }));
  const { obstacle } = findMethod("rollout");
  expect(obstacle(game, { saliency: false })).toBeUndefined();
  expect(obstacle(game, { saliency: true })).toContain("saliency=");
  expect(obstacle(game, { rewardParts: true })).toContain("reward_parts=");
});
