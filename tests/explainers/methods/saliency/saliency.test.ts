import fc from "fast-check";
import { expect, test } from "vitest";
import { CELL_AHEAD, viewOf } from "#explainers/environments/door-key/view.ts";
import { describeCells } from "#explainers/environments/minipacman/describe-board.ts";
import { DESTINATIONS } from "#explainers/environments/minipacman/maze.ts";
import { hasFood } from "#explainers/environments/minipacman/rules.ts";
import { recordedSubject, walker } from "#tests/explainers/recording-fixture.ts";
import { builtIn, explain } from "#tests/support/models.ts";
import { factorial, scripted } from "../reasons-fixture.ts";

const weighty = ({ things, weights }) => things.filter((_, index) => weights[index] > 0);
const STAY = 4;

test("a pacman that only looks for food on its right finds that food salient, and nothing else", async () => {
  const right = ({ pacman }) => DESTINATIONS[pacman][1];
  const subject = scripted(await builtIn("minipacman", "eat"), (state) =>
    hasFood(state, right(state)) ? 1 : STAY,
  );
  const counts = new Set();
  for (let start = 1; start <= 30; start++) {
    const { data, targets, draw } = explain("saliency", subject, {}, { start });
    const [state] = targets;
    const expected = hasFood(state, right(state))
      ? [{ name: "food", where: `at ${describeCells([right(state)])}` }]
      : [];
    expect(weighty(data)).toEqual(expected);
    expect(draw().svg.split('stroke="#ff8a00"').length - 1).toBe(expected.length);
    expect(draw().description).toContain(expected[0] ? `food ${expected[0].where}.` : "No one thing");
    counts.add(expected.length);
  }
  expect(counts.size).toBe(2);
});

test("a Door-Key player that turns at walls finds only the wall ahead salient", async () => {
  const subject = scripted(await builtIn("door-key", "locked"), (state) =>
    viewOf(state)[CELL_AHEAD] === "wall" ? 0 : 2,
  );
  const found = Array.from(
    { length: 20 },
    (_, index) => explain("saliency", subject, {}, { start: index + 1 }).data,
  );
  for (const data of found)
    expect(weighty(data)).toEqual(data.action === "left" ? [{ name: "a wall", where: "1 ahead" }] : []);
  expect(new Set(found.map(({ action }) => action)).size).toBe(2);
});

test("a Pong player that follows the ball finds no weight in the opponent", async () => {
  const subject = scripted(await builtIn("pong", "expert"), ({ ball, player }) =>
    Number(ball.y > player + 5),
  );
  const names = Array.from({ length: 20 }, (_, index) =>
    weighty(explain("saliency", subject, {}, { start: index + 1 }).data).map(({ name }) => name),
  );
  expect(new Set(names.flat())).toEqual(new Set(["the ball", "the player's paddle"]));
});

test("a feature's weight is the share of its other values at which the action changes", () => {
  const sizes = fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      sizes,
      fc.array(fc.nat(2), { minLength: 16, maxLength: 16 }),
      fc.nat(),
      (counts, table, pick) => {
        const choose = ([a, b]) => table[4 * a + b];
        const { states, subject } = factorial(counts, choose);
        const own = states[pick % states.length];
        const expected = counts.map((count, feature) => {
          const changed = [...Array(count).keys()].filter(
            (value) => choose(own.with(feature, value)) !== choose(own),
          );
          return changed.length / (count - 1);
        });
        expect(explain("saliency", subject, {}, { start: pick % states.length }).data.weights).toEqual(
          expected,
        );
        expect(expected[2]).toBe(0);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

async function recorded(layout, row) {
  const made = walker({ episodes: 3, steps: 6 });
  made.manifest.saliency = layout;
  for (const episode of made.episodes) episode.saliency = episode.rewards.map((_, step) => row(step));
  return recordedSubject(made);
}

test("a recording's features are drawn as they were recorded, by default halfway through", async () => {
  const subject = await recorded({ over: "features" }, (step) => [step, 8, 0]);
  const { data, draw } = explain("saliency", subject, {}, { start: 2 });
  expect(data).toMatchObject({ step: 3, state: 10, weights: [3, 8, 0] });
  expect(draw().description).toContain("from most to least: way to the flag; place.");
  expect(explain("saliency", subject, { after: 99 }, { start: 1 }).data.weights).toEqual([5, 8, 0]);
});

test("a recording's grid is outlined where it is hot", async () => {
  const subject = await recorded({ over: "frame", width: 3, height: 2 }, () => [0, 0, 4, 1, 0, 0]);
  const { svg, description } = explain("saliency", subject, {}, { start: 1 }).draw();
  expect(description).toContain("is at the top right of the picture");
  const [, outline] = svg.match(/<path d="([^"]+)" fill="none" stroke-linecap="square"/);
  expect(new Set(outline.match(/\d+ \d+/g))).toEqual(new Set(["144 0", "216 0", "144 24", "216 24"]));
});

test("a recording without saliency names the argument that supplies it", async () => {
  const subject = await recordedSubject(walker({ episodes: 1, steps: 2 }));
  expect(() => explain("saliency", subject, {}, { start: 1 })).toThrow("saliency=True");
});
