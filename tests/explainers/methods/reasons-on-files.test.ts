import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { onnxSubject } from "#explainers/policies/onnx/onnx-subject.ts";
import { findAgent } from "#explainers/registry.ts";
import { explain, subjectOf } from "#tests/support/models.ts";
import { linearFile } from "#tests/support/onnx.ts";
import { scripted } from "./reasons-fixture.ts";

test("a network that reads only its column is explained by its column", { tags: "slow" }, () => {
  // Left scores sin x and right −sin x. The row has no weight. In column 0 all tie, and it goes up.
  const weights = [
    [0, 0, 1, -1],
    [0, 0, 0, 0],
  ];
  const agent = findAgent("four-rooms", "expert");
  const network = onnxSubject({ agent, fileName: "net.onnx", bytes: linearFile([1, 2], weights, "Sin") });
  onTestFinished(network.close);
  const placeOf = network.game.features.values;
  const twin = scripted(network, (state) => [3, 0, 2][1 + Math.sign(Math.sin(placeOf(state)[0]))]);
  const settings = { start: 1 };

  const [column, row] = explain("saliency", network, {}, settings).data.weights;
  expect(column).toBeGreaterThan(0.1);
  expect(row).toBeCloseTo(0, 9);
  for (const method of ["reward-parts", "counterfactual"])
    expect(explain(method, network, {}, settings).data).toEqual(explain(method, twin, {}, settings).data);
});

test("a model file from the Python helper is explained as it is", () => {
  const lake = subjectOf(JSON.parse(readFileSync("tests/fixtures/python/lake.model.json", "utf8")));
  for (const method of ["saliency", "reward-parts", "counterfactual"])
    expect(explain(method, lake).draw().description).toMatch(/right/i);
});
