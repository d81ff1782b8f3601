// What a thread that draws runs.
import { constants, getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import type { Drawing, DrawingRequest } from "#lib/core/stimuli/explanation/drawing-request.ts";
import { Easel } from "#lib/core/stimuli/explanation/easel.ts";
import { AGENT_TYPE } from "#lib/core/stimuli/media/agent-file.ts";
import { readDescriptor } from "../host/open-file.ts";
import { LEAST_TEAM_STATES } from "../threads/find-team.ts";

/** The agents' files by name, which the thread that starts this one holds open. */
export type OpenFiles = Map<string, { hash: string; descriptor: number }>;

/** The times are in milliseconds. */
export type Outcome = { drawing: Drawing; preparing: number; taken: number } | undefined;

const files: OpenFiles = workerData;

// Elsewhere this would lower the whole process, which will hold the database's write lock.
const { PRIORITY_BELOW_NORMAL } = constants.priority;
if (process.platform === "linux" && getPriority() < PRIORITY_BELOW_NORMAL) setPriority(PRIORITY_BELOW_NORMAL);

const easel = new Easel({
  async findFile(name) {
    const file = files.get(name);
    if (!file) throw new Error(`${name} was not handed to this thread.`);
    return { hash: file.hash, mediaType: AGENT_TYPE, source: readDescriptor(file, name) };
  },
  findTeam(states) {
    // Such a run may take gigabytes, so no two may overlap. The build does them in turn, each on every core.
    if (states >= LEAST_TEAM_STATES) throw new Error("It is too large to be drawn beside others.");
    return undefined;
  },
});

async function draw(request: DrawingRequest): Promise<Outcome> {
  const began = performance.now();
  await easel.prepare(request);
  const prepared = performance.now();
  const drawing = await easel.draw(request);
  return { drawing, preparing: prepared - began, taken: performance.now() - prepared };
}

// The build draws again whatever fails here, and reports the failure then.
parentPort?.on("message", async (request: DrawingRequest) =>
  parentPort?.postMessage(await draw(request).catch(() => undefined)),
);
