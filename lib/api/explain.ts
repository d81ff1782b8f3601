import { z } from "zod";
import type { Agent } from "#explainers/core/game.ts";
import type { Picture } from "#explainers/core/picture.ts";
import { standaloneSvg } from "#explainers/drawing/svg.ts";
import type { ExplanationData } from "#explainers/explanation-json.ts";
import { agentsOf } from "#explainers/plugins/agents-of.ts";
import { check } from "#explainers/plugins/check-definition.ts";
import type { GameDefinition, MethodDefinition } from "#explainers/plugins/definitions.ts";
import { methodOf } from "#explainers/plugins/method-of.ts";
import { TEMPERATURES } from "#explainers/policies/onnx/temperatures.ts";
import { loadPlugins } from "#lib/server/host/load-plugins.ts";
import { pathSchema, pluginsSchema } from "./arguments.ts";
import { explainFiles } from "./explain-files.ts";

/** As the flags of `xrl explain`. Give `game` and `policy`, or `model`, or `recording`. */
export type ExplainRequest = {
  /** A name, or what `defineMethod` gave. */
  // biome-ignore lint/suspicious/noExplicitAny: a method with any options will do.
  method: string | MethodDefinition<any, any>;
  /** A name, or what `defineGame` gave. */
  // biome-ignore lint/suspicious/noExplicitAny: a game with any states will do.
  game?: string | GameDefinition<any>;
  policy?: string;
  /** The path of a model file. */
  model?: string;
  /** The path of a recording. */
  recording?: string;
  /** The path of a network that takes the policy's place. */
  onnx?: string;
  onnxTemperature?: number;
  /** The path of a history file: the episode to explain, in place of one played from `start`. */
  history?: string;
  /** Defaults to 1. */
  seed?: number;
  /** Which of the seed's starts; with a `model` that gives no starts, a state's index; with `recording`, an episode's number. */
  start?: number;
  /** The method's own, named as in a study file. */
  options?: Record<string, unknown>;
  /** Paths or packages' names. */
  plugins?: readonly string[];
};

/** `svg` is the file that `xrl explain --out` writes, and `data` is what `--json` prints. */
export type Explained = Picture & { data: ExplanationData };

const nameOrDefinition = z.custom(
  (value) => typeof value === "string" || Object(value) === value,
  "must be a name or a definition",
);

const requestSchema = z
  .strictObject({
    method: nameOrDefinition,
    game: nameOrDefinition.optional(),
    policy: z.string().optional(),
    model: pathSchema.optional(),
    recording: pathSchema.optional(),
    onnx: pathSchema.optional(),
    onnxTemperature: z.number().min(TEMPERATURES.min).max(TEMPERATURES.max).optional(),
    history: pathSchema.optional(),
    seed: z.int().min(0).optional(),
    start: z.int().min(0).optional(),
    options: z.record(z.string(), z.unknown()).optional(),
    plugins: pluginsSchema,
  })
  .refine(
    ({ model, recording, game, policy, onnx }) =>
      (model ?? recording) ? !(model && recording) && (game ?? policy ?? onnx) === undefined : game && policy,
    "needs `game` and `policy`, or else `model` alone, or `recording` alone",
  )
  .refine(({ onnx, onnxTemperature }) => onnx || !onnxTemperature, "needs `onnx` for `onnxTemperature`")
  .refine(({ history, start }) => !history || start === undefined, "takes `history` or `start`, not both");

/** Explains a policy, as data and as a picture. It holds the thread while it computes. */
export async function explain(request: ExplainRequest): Promise<Explained> {
  check(requestSchema, request, "explain(request)");
  const { method, game = "", policy = "", model, recording, seed = 1, options = {} } = request;
  await loadPlugins(request.plugins);
  // The built-in games bring their weights, which a program that only analyses should not wait for.
  const { findAgent, findMethod, findNamed } = await import("#explainers/registry.ts");
  const agent = (): Agent =>
    typeof game === "string"
      ? findAgent(game, policy)
      : findNamed(`${game.name} policy`, agentsOf(game), policy);
  const found = typeof method === "string" ? findMethod(method) : methodOf(method);
  return explainFiles(
    {
      ...request,
      method: found,
      source: model ? { model } : recording ? { recording } : agent(),
      seed,
      options,
    },
    (explanation, json) => {
      const picture = explanation.draw();
      return { data: JSON.parse(json()), ...picture, svg: standaloneSvg(picture) };
    },
  );
}
