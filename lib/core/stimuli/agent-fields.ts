import { z } from "zod";
import { TEMPERATURES } from "#explainers/policies/onnx/temperatures.ts";
import { identifier } from "../common/fields.ts";
import { fileField } from "./media/own-file.ts";

export const agentSchema = z.strictObject({
  id: identifier.describe("What items give as their `policy`. Participants never see it."),
  recording: fileField
    .optional()
    .describe("A file from `xrl_study.record`: a path from the study file, or an upload's name."),
  model: fileField.optional().describe("A model file, such as `xrl_study.tabulate` writes."),
  onnx: fileField
    .optional()
    .describe("A network that plays a built-in game. Its second file of weights, if any, lies beside it."),
  game: z.string().toLowerCase().optional().describe("The game that the network plays, if not the study's."),
  policy: z
    .string()
    .toLowerCase()
    .optional()
    .describe("The game's policy whose task and rewards the network takes over."),
  temperature: z
    .number()
    .min(TEMPERATURES.min)
    .max(TEMPERATURES.max)
    .optional()
    .describe("Divides the network's outputs before the softmax. Lower it from 1 if they are action values."),
});

export type OwnAgent = z.output<typeof agentSchema>;

export const FILE_KEYS = ["recording", "model", "onnx"] as const;

/** What a version remembers of an agent's file, which it does not hold. */
export type AgentFile = { agent: string; name: string; sha256: string };
