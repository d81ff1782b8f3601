import type { Path } from "../../common/problem.ts";
import { creditMeasureOf, SOURCE_KEYS } from "../file/analysis-plan.ts";
import type { DraftDocument } from "./draft-document.ts";
import { followInKeys, followInTexts } from "./references.ts";

type Renamed = { from: string; to: string };

export const DECLARED: Path = ["analysis", "measures"];
export const CONTRASTS: Path = ["analysis", "contrasts"];

function keysIn(draft: DraftDocument, list: Path, keys: readonly string[]): Path[] {
  return draft.entries(list).flatMap((entry) => keys.map((key) => [...entry, key]));
}

export function levelMaps(draft: DraftDocument): Path[] {
  return [...keysIn(draft, DECLARED, ["where", "minus"]), ...keysIn(draft, CONTRASTS, ["of", "against"])];
}

/** Each text, or list of texts, in which the plan names measures. */
export function measurePlaces(draft: DraftDocument): Path[] {
  return [
    ...["primary", "family", "covariates"].map((key) => ["analysis", key]),
    ...keysIn(draft, DECLARED, SOURCE_KEYS),
    ...keysIn(draft, CONTRASTS, ["measure"]),
  ];
}

export function followMeasureInPlan(draft: DraftDocument, { from, to }: Renamed): void {
  for (const place of measurePlaces(draft)) {
    followInTexts(draft, place, { from, to });
    followInTexts(draft, place, { from: creditMeasureOf(from), to: creditMeasureOf(to) });
  }
}

export function followFactorInPlan(draft: DraftDocument, renamed: Renamed): void {
  followInTexts(draft, ["analysis", "factors"], renamed);
  for (const levels of levelMaps(draft)) followInKeys(draft, levels, renamed);
}

export function followLevelInPlan(draft: DraftDocument, factor: string, renamed: Renamed): void {
  for (const levels of levelMaps(draft)) followInTexts(draft, [...levels, factor], renamed);
}
