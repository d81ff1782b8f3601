import type { FindTeam } from "#explainers/math/team.ts";
import type { OnProgress } from "#explainers/progress.ts";
import { sha256 } from "../../common/sha256.ts";
import type { AgentFile } from "../agent-fields.ts";
import type { Asset } from "../media/asset.ts";
import type { Workbench } from "../workbench.ts";
import type { Drawn, Wanted } from "./fields.ts";

/** All that a drawing depends on, but for the program. An easel is told nothing else, so nothing can be missing from its key. */
export type DrawingRequest = Pick<Wanted, "origin" | "isAnimated"> & {
  /** Its `agents` and `files` are only those of the agent that is explained. */
  setting: Omit<Workbench["definition"], "strings">;
  files: AgentFile[];
};

/** As the method drew it: a study's `words` and `alt` are applied afterwards. */
export type Drawing = { drawn: Omit<Drawn, "origin">; assets: Asset[] };

/** What a build is lent to be quick. It changes nothing in the version. */
export type Studio = {
  /** By key, those that it has kept or can have drawn elsewhere. The requests of a batch share a preparation. */
  fetch(batches: DrawingRequest[][], onProgress?: OnProgress): Promise<Map<string, Drawing>>;
  /** Is told of each drawing that the build uses, in order. */
  keep(request: DrawingRequest, drawing: Drawing): void;
  findTeam?: FindTeam;
};

export function requestFor(
  { origin, isAnimated }: Wanted,
  { seed, game, legend, boardScale, agents = [] }: Workbench["definition"],
  agentFiles: readonly AgentFile[] = [],
): DrawingRequest {
  const own = origin.file ? origin.policy : undefined;
  return {
    origin,
    isAnimated,
    setting: { seed, game, legend, boardScale, agents: agents.filter(({ id }) => id === own) },
    files: agentFiles.filter(({ agent }) => agent === own),
  };
}

export function keyOf(request: DrawingRequest): string {
  return sha256(JSON.stringify(request));
}

/** Equal for those that differ only in their start and question, and so share a method's preparation, such as fitting a tree. */
export function batchOf(request: DrawingRequest): string {
  return JSON.stringify({ ...request, origin: { ...request.origin, start: null, asked: undefined } });
}

/** Leaves its files on the workbench. The study's description takes the place of the method's, if it gives one. */
export function placeDrawing({ drawn, assets }: Drawing, { origin, alt }: Wanted, bench: Workbench): Drawn {
  for (const asset of assets) bench.use(asset);
  const panels = alt && drawn.panels && !drawn.clips ? { ...drawn.panels, alt } : drawn.panels;
  return { ...drawn, origin, panels, alt: alt || drawn.alt };
}
