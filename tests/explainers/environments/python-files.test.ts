import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sourceOfBytes } from "#explainers/core/byte-source.ts";
import { openRecording } from "#explainers/environments/recording/open-recording.ts";
import { explain, subjectOf } from "#tests/support/models.ts";

// python/tests/make_fixtures.py wrote these: a lake of 3 × 2, crossed by going right, right and down.
const read = (name) => readFileSync(new URL(`../../fixtures/python/${name}`, import.meta.url));

test("a recording from the Python helper opens with its values and pixels", async () => {
  const recording = await openRecording(sourceOfBytes(read("lake.xrl")), "lake.xrl");
  expect(recording.episodes).toHaveLength(2);
  expect([0, 1, 2].map(recording.action)).toEqual([2, 2, 1]);
  expect([0, 1, 2].map(recording.reward)).toEqual([0, 0, 1]);
  expect([...recording.q(2)]).toEqual([0.9801, 1, 0.99, 0.99].map(Math.fround));
  expect([...recording.features.at(3)]).toEqual([2, 1]);
  const firstWhitePixel = (moment) => recording.frames.at(moment).indexOf(255) / 3;
  expect([0, 1, 2, 3].map(firstWhitePixel)).toEqual([0, 4, 8, 4 * 12 + 8]);
});

test("a model from the Python helper is played from its start", () => {
  const { data } = explain("episode", subjectOf(JSON.parse(read("lake.model.json"))));
  expect(data.history).toMatchObject({ states: [0, 1, 2, 5], actions: [2, 2, 1] });
});
