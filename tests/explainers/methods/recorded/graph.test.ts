import { describe, expect, test } from "vitest";
import { seededRandom } from "#explainers/math/random.ts";
import { recordedGraph } from "#explainers/methods/ssx/recorded-graph.ts";
import { range, run, said, scripted } from "#tests/explainers/methods/recorded-fixture.ts";

const [DOOR, CLIFF, GOAL] = [5, 2, 11];

/** Places 0 to 5 are one room and 6 to 10 another. Play roams each, and leaves the first only from the door. */
function twoRooms(blur = 0) {
  const random = seededRandom("rooms");
  const roam = (from: number, to: number) => range(12).map(() => from + random.below(to - from));
  return scripted(
    range(40).map(() => {
      const places = [...roam(0, DOOR + 1), DOOR, ...roam(DOOR + 1, GOAL), GOAL];
      return places.map((place, step) => ({
        features: [place + blur * (random.next() - 0.5)],
        gap: place === CLIFF ? 9 : 1,
        reward: Number(step === places.length - 2),
      }));
    }),
  );
}

const placeIn =
  ({ game }) =>
  (moment: number) =>
    Math.round(game.features.values(moment)[0]) + 0;

describe.each([
  ["whole", 0, {}, /12 states where their features are equal/],
  ["real-valued", 0.02, { states: 11 }, /12 states by k-means/],
])("with %s features", (_, blur, merging, how) => {
  const options = { ...merging, metaStates: 2 };

  test("SSX finds the rooms, the door and the goal", async () => {
    const subject = await twoRooms(blur);
    const explanation = run("ssx", subject, options);
    const placeOf = placeIn(subject);
    expect(explanation.targets.map(placeOf)).toEqual([DOOR, GOAL]);
    const { states } = explanation.data.metaStates.find(({ hasGoal }) => !hasGoal);
    expect(states.map(placeOf).sort()).toEqual(range(DOOR + 1));
    expect(said(explanation)).toMatch(/graph is estimated from the 750 moves of 30 episodes/);
    expect(said(explanation)).toMatch(how);
    expect(said(explanation)).toMatch(/endings that pay well are taken/);
  });

  test("importance picks the place where the values differ most", async () => {
    const subject = await twoRooms(blur);
    const explanation = run("importance", subject, options);
    expect(placeIn(subject)(explanation.targets[0])).toBe(CLIFF);
    expect(explanation.data.metaStates.map(({ importance }) => importance).sort()).toEqual([1, 9]);
    expect(said(explanation)).toMatch(/graph is estimated.*mean over its moments/s);
  });
});

test("a row is real play, in order, from one episode", async () => {
  const subject = await twoRooms();
  const { episodeOf } = subject.game.recording;
  for (const { path } of run("ssx", subject, { metaStates: 2 }).data.rows) {
    expect(path.length).toBeGreaterThan(1);
    expect(path).toEqual(path.toSorted((a, b) => a - b));
    expect(episodeOf(path[0])).toBe(episodeOf(path.at(-1)));
  }
});

test("a step's likelihood is its share of the departures, and held-out play adds none", async () => {
  const ways = [
    [0, 0, 0, 1, 9],
    [0, 1, 9],
    [0, 2, 9],
    [0, 3, 9],
  ];
  const subject = await scripted(ways.map((way) => way.map((place) => ({ features: [place] }))));
  const { visits, graph, goal } = recordedGraph(subject.game.recording, { random: seededRandom(1) });
  const places = visits.map(([moment]) => placeIn(subject)(moment));
  const steps = graph.flatMap(({ targets, likelihoods }, from) =>
    [...targets].map((to, index) => [`${places[from]} to ${places[to]}`, likelihoods[index]]),
  );
  expect(Object.fromEntries(steps)).toEqual({ "0 to 1": 2 / 3, "0 to 2": 1 / 3, "1 to 9": 1, "2 to 9": 1 });
  expect(goal).toBeUndefined();
});

test.each([
  ["one move", [0.5, 1.5]],
  ["features that never change", range(30).fill(0.5)],
  ["fewer moments than clusters", range(20).map((step) => step / 7)],
])("a recording of %s is explained", async (_, places) => {
  const subject = await scripted([places.map((place) => ({ features: [place] }))]);
  for (const method of ["ssx", "importance", "viper", "highlights"]) {
    const { svg, description } = run(method, subject).draw();
    expect(description).toContain("x");
    expect(svg + description).not.toMatch(/NaN|undefined/);
  }
});
