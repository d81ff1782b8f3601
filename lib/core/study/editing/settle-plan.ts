import { CONDITION } from "../../common/factors.ts";
import type { Path } from "../../common/problem.ts";
import { creditMeasureOf, DERIVED_MEASURES } from "../file/analysis-plan.ts";
import type { DraftDocument } from "./draft-document.ts";
import { factorsOf, levelsOf } from "./edit-factors.ts";
import { DECLARED, followMeasureInPlan, levelMaps, measurePlaces } from "./plan-references.ts";
import { entriesIn, followInTexts, isSame } from "./references.ts";

const CUES = ["acceptedCues"];

/** The measures that the file itself names, each by the place that makes it. */
export function listMeasureNames(draft: DraftDocument): Map<string, string> {
  const names = new Map<string, string>();
  const tasks = draft
    .entries(["steps"])
    .filter((step) => /^(task)?$/i.test(draft.text([...step, "purpose"])));
  for (const question of entriesIn(draft, tasks, "questions")) {
    const rows = draft.entries([...question, "rows"]);
    const holders = [...(rows.length > 0 ? rows : [question]), ...draft.entries([...question, "rubric"])];
    const earlier = draft
      .entries([...question.slice(0, 2), "stages"])
      .filter((stage) => draft.texts([...stage, "ask"]).includes(draft.text([...question, "id"])))
      .slice(0, -1);
    for (const place of [...holders.map((holder) => [...holder, "id"]), [...question, "scale"]]) {
      for (const name of draft.texts(place)) {
        names.set(place.join(), name);
        for (const stage of earlier)
          names.set(`${place} ${stage}`, `${name}-${draft.text([...stage, "id"])}`);
      }
    }
  }
  for (const declared of draft.entries(DECLARED)) names.set(declared.join(), draft.text([...declared, "id"]));
  return names;
}

/** Carries the plan and the accepted cues over an edit, and says what they lost. */
export function settlePlan(before: DraftDocument, draft: DraftDocument): string[] {
  if (!draft.has(["analysis"]) && !draft.has(CUES)) return [];
  const old = listMeasureNames(before);
  followRenamed(old, draft);
  const notes = dropLevels(before, draft);
  // Dropping a declared measure takes with it whatever was made of that.
  const dropped = new Set<string>(DERIVED_MEASURES);
  for (;;) {
    const left = new Set(listMeasureNames(draft).values());
    const lost = [...new Set(old.values())].filter((name) => !left.has(name) && !dropped.has(name));
    if (lost.length === 0) return notes;
    for (const name of lost) {
      dropped.add(name);
      const gone = [name, creditMeasureOf(name)].filter((each) => !left.has(each));
      notes.push(...gone.flatMap((each) => dropMeasure(draft, each)), ...dropCues(draft, name));
    }
  }
}

/** A name is renamed if it is gone, and a new one stands in its place. */
function followRenamed(old: Map<string, string>, draft: DraftDocument): void {
  const now = listMeasureNames(draft);
  const [had, has] = [new Set(old.values()), new Set(now.values())];
  for (const [place, from] of old) {
    const to = now.get(place);
    if (has.has(from) || !to || had.has(to)) continue;
    followMeasureInPlan(draft, { from, to });
    for (const cue of draft.entries(CUES)) followInTexts(draft, [...cue, "question"], { from, to });
  }
}

function titleOf(draft: DraftDocument, entry: Path): string {
  return `The ${entry[1] === "contrasts" ? "contrast" : "measure"} “${draft.text([...entry, "id"])}”`;
}

const LISTS: Record<string, string> = {
  primary: "the primary measure. Choose another under Planned measures",
  family: "a confirmatory measure",
  covariates: "a covariate",
};

function dropMeasure(draft: DraftDocument, from: string): string[] {
  return measurePlaces(draft)
    .toReversed()
    .flatMap((place) => {
      const named = draft.texts(place);
      if (!named.includes(from)) return [];
      if (place.length === 2) {
        followInTexts(draft, place, { from });
        return `“${from}” is no longer measured, so it is no longer ${LISTS[String(place[1])]}.`;
      }
      const title = titleOf(draft, place.slice(0, 3));
      if (named.every((name) => name === from)) {
        draft.clear(place.slice(0, 3));
        return `${title} was removed from the plan, since “${from}” is no longer measured.`;
      }
      followInTexts(draft, place, { from });
      return `${title} no longer includes “${from}”.`;
    });
}

function dropCues(draft: DraftDocument, question: string): string[] {
  const cues = draft.entries(CUES).filter((cue) => draft.text([...cue, "question"]) === question);
  for (const cue of cues.toReversed()) draft.clear(cue);
  return cues.length > 0 ? [`The cues accepted for “${question}” were removed with it.`] : [];
}

function dropLevels(before: DraftDocument, draft: DraftDocument): string[] {
  const notes: string[] = [];
  for (const factor of [CONDITION, ...factorsOf(before)]) {
    const left = levelsOf(draft, factor);
    if (left.length === 0 && draft.texts(["analysis", "factors"]).includes(factor)) {
      followInTexts(draft, ["analysis", "factors"], { from: factor });
      notes.push(`The plan no longer analyses the factor “${factor}”.`);
    }
    for (const from of levelsOf(before, factor).filter(
      (level) => !left.some((each) => isSame(each, level)),
    )) {
      for (const map of levelMaps(draft).toReversed()) {
        const named = draft.texts([...map, factor]);
        if (!named.some((level) => isSame(level, from))) continue;
        const title = titleOf(draft, map.slice(0, 3));
        const isAll = named.every((level) => isSame(level, from));
        if (isAll) draft.clear(map.slice(0, 3));
        else followInTexts(draft, [...map, factor], { from });
        notes.push(
          isAll
            ? `${title} was removed from the plan, since there is no “${from}” any more.`
            : `${title} no longer includes “${from}”.`,
        );
      }
    }
  }
  return notes;
}
