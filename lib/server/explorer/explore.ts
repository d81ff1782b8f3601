import type { Method, Subject } from "#explainers/core/method.ts";
import type { Picture } from "#explainers/core/picture.ts";
import { type Episode, play } from "#explainers/core/play.ts";
import { greedyAction } from "#explainers/core/policy.ts";
import { renderPng } from "#explainers/drawing/render-png.ts";
import { picture, standaloneSvg } from "#explainers/drawing/svg.ts";
import { legendOf } from "#explainers/drawing/tiles.ts";
import { panelsOf } from "#explainers/drawing/with-panels.ts";
import { parseHistory } from "#explainers/environments/history.ts";
import { explanationJson } from "#explainers/explanation-json.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { optionFields, optionLabel, readOption } from "#explainers/methods/option-fields.ts";
import { firstStart, numberedStart, prepareExplainer } from "#explainers/prepare-explainer.ts";
import type { OnProgress } from "#explainers/progress.ts";
import { findMethod, pluginOf } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import type { ExplanationOrigin } from "#lib/core/stimuli/explanation/fields.ts";
import { loadPlugins } from "../host/load-plugins.ts";
import { findTeam } from "../threads/find-team.ts";
import type { TaskFiles } from "../work/task.ts";
import { type ExploredAnimation, exploreAnimation } from "./explore-animation.ts";
import { explorePanels } from "./explore-panels.ts";
import { type Files, filesByRole, loadSubject } from "./load-subject.ts";
import { type ExploredAgent, ownAgentOf } from "./own-agent.ts";
import type { ExploreRequest } from "./request.ts";

const MOST_MOVES_SHOWN = 200;
/** Of an episode's boards, which may be photographs. */
const MOST_FRAME_BYTES = 6_000_000;

export type Frame = { board: Picture; action?: string; features: [string, number][] };

export type Exploration = {
  title: string;
  fileStem: string;
  picture: Picture;
  /** As HTML, if a study would show them. */
  panels?: string;
  animation?: ExploredAnimation;
  estimated?: readonly string[];
  legend: readonly Picture[];
  /** The PNG is in base 64. */
  downloads: { svg: string; png: string; json: string };
  /** The `xrl explain` call that gives the same. */
  command: string;
  episode: { frames: Frame[]; moves: number; isExplained: boolean; isRecorded: boolean; hasEnded: boolean };
  seed: number;
  /** How a study file asks for this picture; absent if it rests on a history. With `agent`, it names no game or policy. */
  origin?: Pick<ExplanationOrigin, "start" | "method" | "options"> & { game?: string; policy?: string };
  agent?: ExploredAgent;
};

/** Holds the thread, so it runs as a job. */
export async function explore(
  request: ExploreRequest,
  onProgress: OnProgress,
  stored: TaskFiles,
): Promise<Exploration> {
  await loadPlugins();
  const { seed } = request;
  const files = filesByRole(request.files, stored);
  const method = findMethod(request.method);
  const options = readOptions(method, request.options);
  onProgress(0, `Explaining with ${method.title}`);
  const subject = await loadSubject(request, files);
  const { game, policy } = subject;
  const history = files.history && parseHistory(files.history.bytes, files.history.name, game);
  const start = request.start ?? firstStart(game);
  const explanation = prepareExplainer({ method, subject, options, seed, history, onProgress, findTeam })(
    start,
  );
  const drawn = explanation.draw();
  const shown = panelsOf(drawn);
  const episode =
    explanation.episode ??
    play({
      game,
      choose: (state) => greedyAction(policy, state),
      // The explanation's own stream, so that a rollout and this episode begin alike.
      random: seededRandom(seed, "explain", start),
      start: numberedStart(game, seed, start),
      // A recording is played back whole at little cost, so that its length can be given.
      maxSteps: game.recording ? game.maxSteps : Math.min(game.maxSteps, MOST_MOVES_SHOWN),
    });
  const startUsed = history ? undefined : start;
  const isOwnGame = Boolean(files.model ?? files.recording);
  const names = isOwnGame ? [game.name] : [request.game, request.policy];
  const agent = history ? undefined : await ownAgentOf(request, files);
  const player = agent ? {} : { game: request.game, policy: request.policy };
  return {
    title: `${method.title}: ${game.title}${isOwnGame ? "" : `, ${files.onnx?.name ?? request.policy}`}`,
    fileStem: [method.name, ...names, startUsed ?? "history"].join("-"),
    picture: drawn,
    panels: explanation.isAnimated ? undefined : explorePanels(shown, game),
    animation: await exploreAnimation(explanation, onProgress),
    estimated: explanation.estimated,
    legend: shown?.legend ?? legendOf(game.board),
    downloads: {
      svg: standaloneSvg(drawn),
      png: renderPng(drawn).toString("base64"),
      json: explanationJson(explanation, { method, seed, start: startUsed }),
    },
    command: commandFor({ ...request, start: startUsed }, { method, game }, options, files),
    episode: {
      frames: framesOf(subject, episode),
      moves: episode.actions.length,
      isExplained: explanation.episode !== undefined,
      isRecorded: game.recording !== undefined,
      hasEnded: game.isTerminal(episode.states.at(-1)),
    },
    seed,
    origin: history ? undefined : { ...player, start, method: method.name, options },
    agent,
  };
}

function readOptions(method: Method, typed: ExploreRequest["options"]): Record<string, unknown> {
  const entries = Object.entries(typed).map(([name, value]) => {
    if (typeof value === "boolean" || !Object.hasOwn(method.options.shape, name)) return [name, value];
    const { data, error } = readOption(method, name, value);
    if (error)
      throw new UserError(
        `The option “${optionLabel(name)}” cannot be “${value}”. ${error.issues[0].message}.`,
      );
    return [name, data];
  });
  return Object.fromEntries(entries);
}

function framesOf({ game }: Subject, { states, actions }: Episode<unknown>): Frame[] {
  const { board, features } = game;
  const frames: Frame[] = [];
  let bytes = 0;
  for (const [step, state] of states.slice(0, MOST_MOVES_SHOWN + 1).entries()) {
    if (bytes > MOST_FRAME_BYTES) break;
    frames.push({
      board: picture(
        { width: board.width, height: board.height, description: board.describe(state) },
        board.draw(state),
      ),
      action: game.actions[actions[step]],
      features: features?.values(state).map((value, index) => [features.names[index], value]) ?? [],
    });
    bytes += frames[step].board.svg.length;
  }
  return frames;
}

function commandFor(
  request: ExploreRequest,
  { method, game: played }: { method: Method; game: Subject["game"] },
  options: Record<string, unknown>,
  files: Files,
): string {
  const { game, policy, seed, start } = request;
  const valued = {
    ...(files.model || files.recording ? {} : { game, policy }),
    ...Object.fromEntries(Object.entries(files).map(([role, file]) => [role, file.name])),
    // The command finds them beside the network.
    weights: undefined,
    "onnx-temperature": request.onnxTemperature,
    seed,
    start,
    ...Object.fromEntries(optionFields(method).map(({ name, flag }) => [flag, options[name]])),
  };
  const words = Object.entries(valued).flatMap(([flag, value]) => {
    if (value === undefined) return [];
    return typeof value === "boolean"
      ? [`--${value ? "" : "no-"}${flag}`]
      : [`--${flag}`, quoted(String(value))];
  });
  const plugins = [...new Set([pluginOf.get(played), pluginOf.get(method)])].flatMap((name) =>
    name === undefined ? [] : ["--plugin", quoted(name)],
  );
  return ["xrl explain", method.name, ...plugins, ...words, "--out explanation.svg"].join(" ");
}

/** For a POSIX shell, so that a file's name stays a name when the command is pasted. */
function quoted(word: string): string {
  return /^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
