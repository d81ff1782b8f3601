import type { OnProgress } from "#explainers/progress.ts";
import { findMethod, games, pluginOf } from "#explainers/registry.ts";
import {
  type Drawing,
  type DrawingRequest,
  keyOf,
  type Studio,
} from "#lib/core/stimuli/explanation/drawing-request.ts";
import type { Asset, FindFile } from "#lib/core/stimuli/media/asset.ts";
import { type BuildOrder, type BuiltStudy, buildStudy } from "#lib/core/study/build-study.ts";
import { descriptorOf } from "../host/open-file.ts";
import { countThreads } from "../threads/count-threads.ts";
import { findTeam } from "../threads/find-team.ts";
import { drawOnThreads } from "./draw-on-threads.ts";
import type { OpenFiles } from "./drawing-thread.ts";
import { fingerprintProgram } from "./fingerprint-program.ts";
import { findRoom, fitThreads } from "./fit-threads.ts";
import { packDrawings, unpackDrawings } from "./pack-drawings.ts";
import type { Pack } from "./stored-drawings.ts";

type Order = Omit<BuildOrder, "studio"> & {
  /** What earlier builds left. It is read only if the study has explanations. */
  packs?: AsyncIterable<Pack>;
  /** The limit of this process's memory, in bytes. */
  memory?: number;
};

/** `pack` holds its drawings, for the next build. */
export type StudioBuild = BuiltStudy & { pack?: Asset };

/** No key could cover all that a plugin reads, and its starts may depend on each other. So it is drawn anew, and in order. */
function needsPlugin({ origin: { method, game } }: DrawingRequest): boolean {
  const isKnown = Object.hasOwn(games, game.toLowerCase());
  return pluginOf.has(findMethod(method)) || (isKnown && pluginOf.has(games[game.toLowerCase()][0].game));
}

async function drawAll(
  batches: DrawingRequest[][],
  { findFile, memory, onProgress }: { findFile: FindFile; memory?: number; onProgress?: OnProgress },
): Promise<Map<string, Drawing>> {
  const firsts = batches.map(([first]) => first);
  const opened = new Map<string, Asset>();
  let bytesRead = 0;
  for (const { files, setting } of firsts) {
    for (const { name } of files) opened.set(name, opened.get(name) ?? (await findFile(name, "agent")));
    const size = files.reduce((sum, { name }) => sum + (opened.get(name)?.source?.size ?? 0), 0);
    if (!setting.agents?.[0]?.recording) bytesRead = Math.max(bytesRead, size);
  }
  const files: OpenFiles = new Map();
  for (const [name, { hash, source }] of opened) {
    const descriptor = source && descriptorOf(source);
    if (descriptor !== undefined) files.set(name, { hash, descriptor });
  }
  const canBeSent = ([first]: DrawingRequest[]): boolean =>
    first.files.every(({ name, sha256 }) => files.get(name)?.hash === sha256);
  const isAnimated = firsts.some((first) => first.isAnimated);
  const fitting = fitThreads({ isAnimated, hasOwnAgent: opened.size > 0, bytesRead }, findRoom(memory));
  const threads = Math.min(countThreads(), fitting);
  const drawings = await drawOnThreads(batches.filter(canBeSent), { threads, files, onProgress });
  // Not before, since a file is closed once nothing refers to it.
  opened.clear();
  return drawings;
}

/** `buildStudy`, with the same result. It draws only what no earlier build did, and that on every core. */
export async function buildInStudio({ packs, memory, ...order }: Order): Promise<StudioBuild> {
  const known = new Map<string, Drawing>();
  const used = new Map<string, Drawing>();
  let program: string | undefined;
  const studio: Studio = {
    findTeam,
    async fetch(batches, onProgress) {
      if (!program) {
        program = fingerprintProgram();
        for await (const pack of packs ?? []) {
          for (const [key, drawing] of unpackDrawings(pack, program)) known.set(key, drawing);
        }
      }
      const missing = batches
        .filter(([first]) => !needsPlugin(first))
        .map((batch) => batch.filter((request) => !known.has(keyOf(request))))
        .filter(({ length }) => length > 0);
      return new Map([
        ...known,
        ...(await drawAll(missing, { findFile: order.findFile, memory, onProgress })),
      ]);
    },
    keep(request, drawing) {
      if (needsPlugin(request)) return;
      for (const kept of [known, used]) kept.set(keyOf(request), drawing);
    },
  };
  const built = await buildStudy({ ...order, studio });
  return { ...built, pack: program ? packDrawings(used, { program }) : undefined };
}
