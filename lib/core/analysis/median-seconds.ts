import { median } from "simple-statistics";
import { kept } from "../common/collections.ts";
import type { ResponseRow } from "./response-row.ts";

/** One participant's median time on a screen: of scored questions, if they had any. Null if none was timed. */
export function medianSeconds(rows: ResponseRow[]): number | null {
  const scored = kept(rows, (row) => row.expected !== "");
  const timed = kept(scored.length > 0 ? scored : rows, (row) => row.responseMs !== undefined);
  // The questions of one screen share its time. Rising positions tell at once that none do.
  const isEachAlone = timed.every(
    ({ position = -1 }, place) => place === 0 || position > (timed[place - 1].position ?? -1),
  );
  const screens = isEachAlone ? timed : [...new Map(timed.map((row) => [row.position ?? row, row])).values()];
  return screens.length > 0 ? median(screens.map((row) => row.responseMs ?? 0)) / 1000 : null;
}
