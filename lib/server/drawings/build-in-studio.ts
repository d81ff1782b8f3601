import { constants, getPriority } from "node:os";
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
import type { RecallFacts } from "#lib/core/study/cues/cue-meter.ts";
import { descriptorOf } from "../host/open-file.ts";
import { countThreads } from "../threads/count-threads.ts";
import { findTeam } from "../threads/find-team.ts";
import { drawOnThreads } from "./draw-on-threads.ts";
import type { OpenFiles } from "./drawing-thread.ts";
import { fingerprintProgram } from "./fingerprint-program.ts";
import { findRoom, fitThreads } from "./fit-threads.ts";
import { type Kept, packDrawings, unpackDrawings } from "./pack-drawings.ts";
import type { Pack } from "./stored-drawings.ts";

type Order = Omit<BuildOrder, "studio" | "recallFacts"> & {
  /** What earlier builds left. It is read only if something is to be drawn or measured. */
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
  const most = Math.min(countThreads(), fitting);
  // A single thread brings only its low priority, which a job has already. XRL_THREADS=1 asks for the least memory.
  const isLow = getPriority() >= constants.priority.PRIORITY_BELOW_NORMAL;
  const threads = most === 1 && (isLow || Number(process.env.XRL_THREADS) === 1) ? 0 : most;
  const drawings = await drawOnThreads(batches.filter(canBeSent), { threads, files, onProgress });
  // Not before, since a file is closed once nothing refers to it.
  opened.clear();
  return drawings;
}

async function recall(packs: AsyncIterable<Pack> | undefined): Promise<Kept & { program: string }> {
  const known = { program: fingerprintProgram(), drawings: new Map(), facts: new Map() };
  for await (const pack of packs ?? []) {
    const { drawings = [], facts = [] } = unpackDrawings(pack, known.program) ?? {};
    for (const [key, drawing] of drawings) known.drawings.set(key, drawing);
    for (const [key, each] of facts) known.facts.set(key, each);
  }
  return known;
}

/** `buildStudy`, with the same result. It draws only what no earlier build did, and that on every core. */
export async function buildInStudio({ packs, memory, ...order }: Order): Promise<StudioBuild> {
  const used: Kept = { drawings: new Map(), facts: new Map() };
  let earlier: Awaited<ReturnType<typeof recall>> | undefined;
  const studio: Studio = {
    findTeam,
    async fetch(batches, onProgress) {
      earlier ??= await recall(packs);
      const known = new Map([...earlier.drawings, ...used.drawings]);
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
      if (!needsPlugin(request)) used.drawings.set(keyOf(request), drawing);
    },
  };
  const recallFacts: RecallFacts = async (key, measure) => {
    earlier ??= await recall(packs);
    const facts = used.facts.get(key) ?? earlier.facts.get(key) ?? (await measure());
    if (facts) used.facts.set(key, facts);
    return facts;
  };
  const built = await buildStudy({ ...order, studio, recallFacts });
  return { ...built, pack: earlier && packDrawings(used, { program: earlier.program }) };
}
