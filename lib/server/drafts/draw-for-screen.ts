import type { Drawing, DrawingRequest } from "#lib/core/stimuli/explanation/drawing-request.ts";
import { Easel } from "#lib/core/stimuli/explanation/easel.ts";
import { AGENT_TYPE } from "#lib/core/stimuli/media/agent-file.ts";
import { loadPlugins } from "../host/load-plugins.ts";
import { findTeam } from "../threads/find-team.ts";
import { findInSnapshot } from "./draft-build.ts";

/** The explanations that one item lacks, each with the key under which it is to be kept. */
export type DrawingOrder = { wanted: { key: string; request: DrawingRequest }[] };

export async function drawForScreen({ wanted }: DrawingOrder): Promise<Drawing[]> {
  await loadPlugins();
  const files = wanted.flatMap(({ request }) => request.files);
  const findFile = findInSnapshot(
    files.map(({ name, sha256: hash }) => [name, { hash, mediaType: AGENT_TYPE }]),
  );
  const easel = new Easel({ findFile, findTeam });
  const drawings: Drawing[] = [];
  try {
    for (const { request } of wanted) drawings.push(await easel.draw(request));
    return drawings;
  } finally {
    easel.close();
  }
}
