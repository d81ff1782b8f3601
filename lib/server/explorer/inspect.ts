import type { Game } from "#explainers/core/game.ts";
import type { Subject } from "#explainers/core/method.ts";
import { firstStart } from "#explainers/prepare-explainer.ts";
import type { OnProgress } from "#explainers/progress.ts";
import { loadPlugins } from "../host/load-plugins.ts";
import type { TaskFiles } from "../work/task.ts";
import { filesByRole, loadOwnGame } from "./load-subject.ts";
import { fitOf, type GameFit } from "./read-catalogue.ts";
import type { InspectRequest } from "./request.ts";

/** What the form needs to know of a researcher's own game. `start` says what a start's number means there. */
export type Inspection = GameFit & {
  summary: string;
  start: { label: string; min: number; max?: number; usual: number };
};

function count(size: number, thing: string): string {
  return `${size.toLocaleString("en")} ${thing}${size === 1 ? "" : "s"}`;
}

function summaryOf({ recording, states }: Game): string {
  if (!recording) return count(states?.().length ?? 0, "state");
  const steps = recording.episodes.reduce((sum, episode) => sum + episode.steps, 0);
  return `${count(recording.episodes.length, "episode")}, ${count(steps, "step")}`;
}

function startOf(game: Game): Inspection["start"] {
  const usual = firstStart(game);
  if (game.recording) return { label: "Episode", min: 1, max: game.recording.episodes.length, usual };
  return game.stateAt ? { label: "Start state", min: 0, usual } : { label: "Start", min: 1, usual };
}

export async function inspect(
  { role, file }: InspectRequest,
  onProgress: OnProgress,
  stored: TaskFiles,
): Promise<Inspection> {
  await loadPlugins();
  onProgress(0, "Reading");
  const { game } = (await loadOwnGame(filesByRole({ [role]: file }, stored))) as Subject;
  return { ...fitOf(game), summary: summaryOf(game), start: startOf(game) };
}
