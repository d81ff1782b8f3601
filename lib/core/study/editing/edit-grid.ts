import { groupBy } from "../../common/group-by.ts";
import type { Path } from "../../common/problem.ts";
import { type Varies, variationOver } from "../design-format.ts";
import { asIdentifier } from "../file/fill-item.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId, idsOf, removeCondition, renameCondition, setDesignType } from "./edit-conditions.ts";
import { factorsOf, removeFactor, renameLevel } from "./edit-factors.ts";
import { isSame } from "./references.ts";

// The conditions as a grid: each combination of their factors' levels is one condition.

const CONDITIONS = ["conditions"];
const GROUPS = ["design", "groups"];
const LABELS = ["design", "labelNames"];

export function gridFactors(draft: DraftDocument): string[] {
  return factorsOf(draft, draft.entries(CONDITIONS));
}

function levelOf(draft: DraftDocument, condition: Path, factor: string): string {
  return draft.text([...condition, "factors", factor]);
}

function levelsIn(draft: DraftDocument, condition: Path, factors = gridFactors(draft)): string[] {
  return factors.map((factor) => levelOf(draft, condition, factor)).filter(Boolean);
}

export function gridLevels(draft: DraftDocument, factor: string): string[] {
  const levels = draft.entries(CONDITIONS).flatMap((condition) => levelsIn(draft, condition, [factor]));
  return levels.filter((level, place) => levels.findIndex((other) => isSame(level, other)) === place);
}

/** The conditions that have all these levels, which are by factor. */
export function conditionsAt(draft: DraftDocument, levels: [factor: string, level: string][]): Path[] {
  return draft
    .entries(CONDITIONS)
    .filter((condition) =>
      levels.every(([factor, level]) => isSame(level, levelOf(draft, condition, factor))),
    );
}

/** Those that a new factor splits. A condition with no levels, such as a control, stays outside. */
export function crossedConditions(draft: DraftDocument): Path[] {
  return draft.entries(CONDITIONS).filter((condition) => levelsIn(draft, condition).length > 0);
}

function idFrom(levels: string[], otherwise: string): string {
  const id = asIdentifier(levels.join(" ")).slice(0, 56);
  return /^[a-z0-9]/.test(id) ? id : otherwise;
}

function typeOf(draft: DraftDocument): string {
  return draft.text(["design", "type"]).toLowerCase() || "within";
}

export function variesOf(draft: DraftDocument, factor: string): Varies {
  if (typeOf(draft) !== "mixed") return typeOf(draft) === "between" ? "between" : "within";
  const ids = idsOf(draft, CONDITIONS);
  const levelsSeen = (group: Path): string[] =>
    draft
      .texts([...group, "conditions"])
      .flatMap((id) => levelsIn(draft, [...CONDITIONS, ids.indexOf(id)], [factor]));
  return variationOver(draft.entries(GROUPS).map((group) => [...new Set(levelsSeen(group))]));
}

function betweenFactors(draft: DraftDocument): string[] {
  return gridFactors(draft).filter((factor) => variesOf(draft, factor) === "between");
}

/** A group for each combination of the levels of `between`. */
function groupsBy(draft: DraftDocument, between: string[]): { id: string; conditions: string[] }[] {
  const keyOf = (condition: Path): string =>
    JSON.stringify(levelsIn(draft, condition, between)).toLowerCase();
  const ids: string[] = [];
  return [...groupBy(draft.entries(CONDITIONS), keyOf).values()].map((members) => {
    const id = freeId(idFrom(levelsIn(draft, members[0], between), "group"), ids);
    ids.push(id);
    return { id, conditions: members.map((member) => draft.text([...member, "id"])) };
  });
}

function arrange(draft: DraftDocument, between: string[]): void {
  const groups = groupsBy(draft, between);
  const type =
    groups.length < 2 ? "within" : between.length === gridFactors(draft).length ? "between" : "mixed";
  if (type !== typeOf(draft)) setDesignType(draft, type);
  if (type === "mixed") draft.set(GROUPS, groups);
}

/** Sets the design's type, and the groups of a mixed one, so that the other factors vary as they did. */
export function setVaries(draft: DraftDocument, factor: string, varies: string): void {
  const between = betweenFactors(draft);
  arrange(
    draft,
    gridFactors(draft).filter((each) => (each === factor ? varies === "between" : between.includes(each))),
  );
}

/** Makes `change`. Ids, names and groups that were made from the levels are made anew, and the researcher's own stay. */
function keepingInStep(draft: DraftDocument, change: () => void, removed?: string): void {
  const between = betweenFactors(draft);
  const groups = draft.entries(GROUPS).map((group) => ({
    id: draft.text([...group, "id"]),
    conditions: draft.texts([...group, "conditions"]),
  }));
  const areGroupsMade = JSON.stringify(groups) === JSON.stringify(groupsBy(draft, between));
  const before = new Map(
    draft.entries(CONDITIONS).map((each) => [draft.text([...each, "id"]), levelsIn(draft, each)]),
  );
  change();
  for (const [index, condition] of draft.entries(CONDITIONS).entries()) {
    const [id, name] = ["id", "name"].map((key) => draft.text([...condition, key]));
    const [old, levels] = [before.get(id), levelsIn(draft, condition)];
    if (levels.length === 0 || old?.length === 0 || old?.join() === levels.join()) continue;
    if (!old || name === "" || name === old.join(", ")) draft.set([...condition, "name"], levels.join(", "));
    // A condition that was split is no longer what its id said.
    if (!old || id === idFrom(old, "condition") || old.length < levels.length) {
      const others = idsOf(draft, CONDITIONS).toSpliced(index, 1);
      renameCondition(draft, index, freeId(idFrom(levels, "condition"), others));
    }
  }
  if (areGroupsMade)
    arrange(
      draft,
      between.filter((factor) => factor !== removed),
    );
}

/** A condition like `model`, in the same groups, but for these levels. It has no items of its own yet. */
function addLike(draft: DraftDocument, model: Path, levels: [string, string][]): void {
  const ids = idsOf(draft, CONDITIONS);
  const id = freeId("new-condition", ids);
  const added = [...CONDITIONS, ids.length];
  draft.append(CONDITIONS, draft.copyAt(model));
  draft.set([...added, "id"], id);
  draft.remove([...added, "name"]);
  for (const [factor, level] of levels) draft.set([...added, "factors", factor], level);
  for (const group of draft.entries(GROUPS))
    if (draft.texts([...group, "conditions"]).includes(ids[Number(model[1])]))
      draft.append([...group, "conditions"], id);
  if (draft.entries(LABELS).length === ids.length)
    draft.append(LABELS, freeId(`Type ${String.fromCharCode(65 + ids.length)}`, draft.texts(LABELS)));
}

/** The first factor's levels are the conditions that there are. A later one splits each condition in two. */
export function addGridFactor(draft: DraftDocument): void {
  const factor = freeId(`factor-${gridFactors(draft).length + 1}`, factorsOf(draft));
  const crossed = crossedConditions(draft);
  keepingInStep(draft, () => {
    for (const condition of crossed) {
      draft.set([...condition, "factors", factor], "level 1");
      addLike(draft, condition, [[factor, "level 2"]]);
    }
    if (crossed.length > 0) return;
    for (const condition of draft.entries(CONDITIONS)) {
      const known = draft.text([...condition, "name"]) || draft.text([...condition, "id"]);
      draft.set([...condition, "factors", factor], freeLevel(draft, factor, known.slice(0, 56)));
    }
  });
  if (gridLevels(draft, factor).length === 1) addGridLevel(draft, factor);
}

function freeLevel(draft: DraftDocument, factor: string, stem: string): string {
  const taken = gridLevels(draft, factor).map((level) => level.toLowerCase());
  return stem + freeId(stem.toLowerCase(), taken).slice(stem.toLowerCase().length);
}

export function addGridLevel(draft: DraftDocument, factor: string): void {
  const levels = gridLevels(draft, factor);
  const level = freeLevel(draft, factor, `level ${levels.length + 1}`);
  keepingInStep(draft, () => {
    for (const model of conditionsAt(draft, [[factor, levels.at(-1) ?? ""]]))
      addLike(draft, model, [[factor, level]]);
  });
}

/** Gives an empty cell its condition. */
export function fillCell(draft: DraftDocument, levels: [string, string][]): void {
  const [model] = [...conditionsAt(draft, levels.slice(0, 1)), ...crossedConditions(draft)];
  keepingInStep(draft, () => addLike(draft, model, levels));
}

export function renameGridLevel(draft: DraftDocument, factor: string, from: string, to: string): void {
  keepingInStep(draft, () => renameLevel(draft, factor, { from, to }));
}

function removeAll(draft: DraftDocument, conditions: Path[]): void {
  for (const [, index] of conditions.toReversed()) removeCondition(draft, Number(index));
}

/** Its conditions go, with the items that only they have. */
export function removeGridLevel(draft: DraftDocument, factor: string, level: string): void {
  keepingInStep(draft, () => removeAll(draft, conditionsAt(draft, [[factor, level]])));
}

/** Of conditions that differed only in it, the first stays. Without the last factor, all stay. */
export function removeGridFactor(draft: DraftDocument, factor: string): void {
  const others = gridFactors(draft).filter((each) => each !== factor);
  const alike = groupBy(crossedConditions(draft), (each) => JSON.stringify(levelsIn(draft, each, others)));
  const twins = [...alike].flatMap(([key, members]) => (key === "[]" ? [] : members.slice(1)));
  const change = (): void => {
    removeAll(
      draft,
      twins.toSorted((one, other) => Number(one[1]) - Number(other[1])),
    );
    removeFactor(draft, draft.entries(CONDITIONS), factor);
  };
  keepingInStep(draft, change, factor);
}
