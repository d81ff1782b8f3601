import { Option } from "commander";
import { TEMPERATURES } from "#explainers/policies/onnx/temperatures.ts";
import { numberBetween } from "./options.ts";

export function onnxOption(): Option {
  return new Option("--onnx <file>", "your own network for the game, in place of the policy's");
}

export function onnxTemperatureOption(): Option {
  return new Option(
    "--onnx-temperature <t>",
    "divides its outputs before the softmax; lower it if they are action values (default: 1)",
  ).argParser(numberBetween(TEMPERATURES.min, TEMPERATURES.max));
}
