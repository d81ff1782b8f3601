import { sum } from "simple-statistics";
import type { Random } from "#explainers/math/random.ts";
import type { Place } from "#lib/core/study/design.ts";
import type { Version } from "#lib/core/study/version.ts";
import type { Sql } from "../db/sql.ts";
import { type CellCount, takeStudyCensus } from "./take-census.ts";

export type Occupancy = Pick<CellCount, "cell" | "held">;

/** The cells that a newcomer to `version` can get. */
export async function countPlaces(sql: Sql, version: Version, now: Date): Promise<CellCount[]> {
  const { cells } = await takeStudyCensus(sql, version, now);
  return cells.filter((counted) => counted.version.id === version.id);
}

/** The emptiest arm of the emptiest cell, by lot on ties; nothing if every cell is at its target. */
export function findPlace(
  occupancies: Occupancy[],
  target: number | undefined,
  random: Random,
): Place | undefined {
  const [emptiest] = random.shuffled(occupancies).sort((a, b) => sum(a.held) - sum(b.held));
  if (sum(emptiest.held) >= (target ?? Number.POSITIVE_INFINITY)) return undefined;
  const [arm] = random
    .shuffled([...emptiest.held.keys()])
    .sort((a, b) => emptiest.held[a] - emptiest.held[b]);
  return { cell: emptiest.cell, arm };
}
