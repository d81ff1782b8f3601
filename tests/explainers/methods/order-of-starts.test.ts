// A build draws some starts of a method and keeps the others, or shares them among threads.
import { expect, test } from "vitest";
import { prepareExplainer } from "#explainers/prepare-explainer.ts";
import { methods } from "#explainers/registry.ts";
import { recordedSubject, walker } from "#tests/explainers/recording-fixture.ts";
import { builtIn } from "#tests/support/models.ts";

const SUBJECTS = {
  "frozen-lake": () => builtIn("frozen-lake", "expert"),
  "dynamic-obstacles": () => builtIn("dynamic-obstacles", "expert"),
  "door-key": () => builtIn("door-key", "locked"),
  recording: () => recordedSubject(walker()),
};
const SMALL = { samples: 200, rounds: 1, moves: 150, playouts: 2, horizon: 8, clips: 2, length: 4 };
const MORE = {
  highlights: [{ choose: "random" }, { diverse: true }],
  importance: [{ values: "simulated" }],
  rollout: [{ saliency: true }],
};

test.each(methods.map((method) => [method.name, method]))(
  "%s explains a start alike whichever came before",
  { tags: "slow" },
  async (name, method) => {
    let tried = 0;
    for (const load of Object.values(SUBJECTS)) {
      for (const more of [{}, ...(MORE[name] ?? [])]) {
        const subject = await load();
        const small = Object.entries(SMALL).filter(
          ([key, value]) => method.options.shape[key]?.safeParse(value).success,
        );
        const options = { ...Object.fromEntries(small), ...more };
        if (method.obstacle(subject.game, options)) continue;
        const draw = (starts) => {
          const explain = prepareExplainer({ method, subject, options, seed: 1 });
          return starts.map((start) => explain(start).draw().svg).at(-1);
        };
        expect(draw([1, 2, 3])).toBe(draw([3]));
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(1);
  },
);
