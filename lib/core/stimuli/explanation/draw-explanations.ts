import type { OnProgress } from "#explainers/progress.ts";
import { findMethod } from "#explainers/registry.ts";
import { groupBy } from "../../common/group-by.ts";
import { rosterOf } from "../agents/roster.ts";
import type { Workbench } from "../workbench.ts";
import {
  batchOf,
  type Drawing,
  type DrawingRequest,
  keyOf,
  placeDrawing,
  requestFor,
  type Studio,
} from "./drawing-request.ts";
import { Easel } from "./easel.ts";
import type { Drawn, Wanted } from "./fields.ts";

export type Building = { onProgress?: OnProgress; studio?: Studio };

export function describeDrawing({ origin: { method, game, policy } }: DrawingRequest): string {
  return `Drawing ${findMethod(method).title} for ${game} ${policy}`;
}

/** Whatever the studio does not bring is drawn here, in order. So a failure is reported alike with and without one. */
export async function drawExplanations(
  wanted: Wanted[],
  bench: Workbench,
  { onProgress, studio }: Building,
): Promise<Drawn[]> {
  const roster = rosterOf(bench);
  const requests = wanted.map((each) => requestFor(each, bench.definition, roster.files));
  const distinct = new Map(requests.map((request) => [keyOf(request), request]));
  const batches = [...groupBy(distinct.values(), batchOf).values()];
  const drawings = (await studio?.fetch(batches, onProgress)) ?? new Map<string, Drawing>();
  const missing = batches
    .map((batch) => batch.filter((request) => !drawings.has(keyOf(request))))
    .filter(({ length }) => length > 0);
  const easel = new Easel({ findFile: bench.findFile, findTeam: studio?.findTeam, roster });
  for (const [index, batch] of missing.entries()) {
    const doing = describeDrawing(batch[0]);
    const report = (share: number): void => onProgress?.((index + share) / missing.length, doing);
    report(0);
    await easel.prepare(batch[0], (share) => report(share / 2));
    for (const [done, request] of batch.entries()) {
      drawings.set(keyOf(request), await easel.draw(request));
      report((1 + (done + 1) / batch.length) / 2);
    }
  }
  for (const [key, request] of distinct) studio?.keep(request, drawings.get(key) as Drawing);
  return wanted.map((each, place) =>
    placeDrawing(drawings.get(keyOf(requests[place])) as Drawing, each, bench),
  );
}
