import { afterEach, expect, test, vi } from "vitest";
import { seededRandom } from "#explainers/math/random.ts";
import { ALONE } from "#explainers/math/team.ts";
import { pathsKernel } from "#explainers/methods/ssx/all-paths.ts";
import { prepareExplainer } from "#explainers/prepare-explainer.ts";
import { findMethod } from "#explainers/registry.ts";
import { countThreads } from "#lib/server/threads/count-threads.ts";
import { findTeam, startTeam } from "#lib/server/threads/find-team.ts";
import { chainFile, fourRoomsFile, subjectOf } from "#tests/support/models.ts";
import { xrl } from "#tests/support/xrl.ts";

afterEach(() => vi.unstubAllEnvs());

const ring = (size) =>
  Array.from({ length: size }, (_, state) => ({ targets: [(state + 1) % size], likelihoods: [0.9] }));

/** Gives a team once one of its other threads has been seen to do work. */
function workingTeam(size) {
  const team = startTeam(size);
  const own = [];
  const spy = { name: "paths", prepare: () => (range) => void own.push(range) };
  const run = team.share(spy, ring(3));
  const inputs = Array.from({ length: 2000 }, () => [0, 1]);
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; own.length = 0) {
    const results = run(inputs).filter(Boolean);
    expect(results.length + own.length).toBe(inputs.length);
    if (results.length > 0) return team;
  }
  throw new Error("No thread took any input.");
}

function wander(size) {
  const random = seededRandom(size);
  const near = (state) => Math.min(size - 1, Math.max(0, state + Math.floor(random.next() * 24) - 8));
  return chainFile(
    Array.from({ length: size }, (_, state) =>
      state % 50 === 49 ? [] : [0.5, 0.3, 0.2].map((chance) => [near(state), chance]),
    ),
  );
}

test.each([
  ["Four Rooms, which is full of ties", fourRoomsFile(), {}],
  ["a random walk", wander(400), { metaStates: 7, outPaths: "counts" }],
  ["the knee", wander(150), { metaStates: "knee" }],
  ["a sample of paths", wander(300), { sample: 0.3 }],
])("SSX is the same to the last bit on any number of threads: %s", (_, file, options) => {
  const run = (findTeam) =>
    prepareExplainer({ method: findMethod("ssx"), subject: subjectOf(file), options, seed: 3, findTeam })(0)
      .data;
  const alone = run(undefined);
  expect(run(() => startTeam(1))).toEqual(alone);
  expect(run(() => ({ ...startTeam(1), spareBytes: 0 }))).toEqual(alone);
  for (const size of [2, 3]) expect(run(() => workingTeam(size))).toEqual(alone);
});

test("on threads, the command gives the released objective of the large model", { tags: "slow" }, () => {
  const flags = "--model tests/fixtures/ssx/large.model.json --meta-states 5 --lambda 0.1 --json".split(" ");
  const { stdout } = xrl(["explain", "ssx", ...flags], { env: { XRL_THREADS: "2" } });
  expect(JSON.parse(stdout).objective).toBeCloseTo(216.33203468629512, 11);
});

test("a failure on any thread reaches the caller, and the team works on", () => {
  const team = workingTeam(2);
  const run = team.share(pathsKernel, ring(5));
  expect(() => run(Array.from({ length: 200 }, () => null))).toThrow(TypeError);
  expect(run([[0, 5]])).toEqual(ALONE.share(pathsKernel, ring(5))([[0, 5]]));
  team.close();
});

test("a small model starts no thread, and XRL_THREADS is obeyed", () => {
  vi.stubEnv("XRL_THREADS", "4");
  expect([findTeam(1999), countThreads()]).toEqual([undefined, 4]);
  for (const wrong of ["0", "two", "1.5", "65"]) {
    vi.stubEnv("XRL_THREADS", wrong);
    expect(countThreads).toThrow("XRL_THREADS must be a whole number from 1 to 64.");
  }
});
