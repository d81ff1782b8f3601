import { Command, Option } from "commander";
import type { Method } from "#explainers/core/method.ts";
import { findAgent, findAgents, findMethod, games, methods } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import { explainFiles, type OnnxFile, type Source } from "#lib/api/explain-files.ts";
import { writeWholeFile } from "#lib/server/host/write-whole-file.ts";
import { methodFlags } from "./method-flags.ts";
import { onnxOption, onnxTemperatureOption } from "./onnx-flags.ts";
import { integerBetween, pluginOption, seedOption } from "./options.ts";
import { pictureFile, picturePath } from "./picture-file.ts";
import { withProgress } from "./progress.ts";
import { spareMemoryFor } from "./spare-memory.ts";

type SourceFlags = { game?: string; policy?: string; model?: string; recording?: string };
type Flags = SourceFlags &
  OnnxFile & { seed: number; start?: number; history?: string; out?: string; json?: boolean };

function findSource({ game, policy, model, recording }: SourceFlags): Source {
  if (model !== undefined) return { model };
  if (recording !== undefined) return { recording };
  if (game === undefined)
    throw new UserError("Say what to explain: give --game and --policy, or --model, or --recording.");
  if (policy === undefined) {
    const names = findAgents(game).map((agent) => agent.name);
    throw new UserError(`Give --policy too. For ${game}, choose from: ${names.join(", ")}.`);
  }
  return findAgent(game, policy);
}

async function explain(method: Method, flags: Flags): Promise<void> {
  const {
    game,
    policy,
    model,
    recording,
    onnx,
    onnxTemperature,
    seed,
    start,
    history,
    out,
    json,
    ...options
  } = flags;
  const source = findSource({ game, policy, model, recording });
  if (model !== undefined) await spareMemoryFor(model);
  const request = { method, source, onnx, onnxTemperature, seed, start, history, options };
  const { file, printed, estimated } = await withProgress((onProgress) =>
    explainFiles({ ...request, onProgress }, async (explanation, toJson) => ({
      file: out === undefined ? undefined : await pictureFile(explanation, out, onProgress),
      printed: json ? toJson() : out === undefined ? explanation.draw().description : undefined,
      estimated: explanation.estimated ?? [],
    })),
  );
  for (const sentence of estimated) console.error(`Estimated: ${sentence}`);
  if (out !== undefined && file !== undefined) {
    await writeWholeFile(out, file);
    console.error(`Wrote ${out}`);
  }
  if (printed !== undefined) console.log(printed);
}

function methodCommand(method: Method): Command {
  const subcommand = new Command(method.name)
    .summary(`explain with ${method.title}`)
    .description(
      `Explain a policy with ${method.title}. Without --out or --json, print the picture in words.`,
    )
    .usage("(--game <name> --policy <name> | --model <file> | --recording <file>) [options]")
    .option("--game <name>", `one of: ${Object.keys(games).join(", ")}`)
    .option("--policy <name>", "one of that game's policies")
    .addOption(onnxOption().conflicts("model"))
    .addOption(onnxTemperatureOption().conflicts("model"))
    .addOption(
      new Option("--model <file>", "your own game and policy, as a model file").conflicts(["game", "policy"]),
    )
    .addOption(
      new Option("--recording <file>", "your own agent's play, from xrl_study.record").conflicts([
        "game",
        "policy",
        "model",
        "onnx",
        "onnxTemperature",
      ]),
    )
    .addOption(seedOption())
    .option(
      "--start <n>",
      "which of the seed's starts (default: 1); with a --model that gives no starts, a state's index (default: the first that is not terminal); with --recording, an episode",
      integerBetween(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      "--out <file>",
      "save the picture as .svg or .png, or any animation as .gif or .webp",
      picturePath,
    )
    .option("--json", "print the explanation's data")
    .addOption(pluginOption())
    .action((flags: Flags) => explain(method, flags));
  subcommand.optionsGroup(`${method.title} options:`);
  if (method.takesHistory) {
    const help = "the episode to explain, as a history file (default: one played from the start)";
    subcommand.addOption(new Option("--history <file>", help).conflicts(["start", "steps"]));
  }
  for (const flag of methodFlags(method)) subcommand.addOption(flag);
  return subcommand;
}

export const command = new Command("explain")
  .usage("<method> [options]")
  .commandsGroup("Methods (each has its own --help):")
  .argument("[method...]")
  .addOption(pluginOption())
  .allowUnknownOption()
  // Reached only when the first word is not exactly a method's name.
  .action(async ([name, ...rest]: string[]) => {
    if (name === undefined || name.startsWith("-")) command.help({ error: true });
    await methodCommand(findMethod(name)).parseAsync(rest, { from: "user" });
  });
for (const method of methods) command.addCommand(methodCommand(method));
