import type { Path } from "../../common/problem.ts";
import { copyEntry } from "./arrange-questions.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId, idsOf } from "./edit-conditions.ts";
import { stimulusNames } from "./edit-stimuli.ts";

/** The copy stands next. Its questions keep their ids, and so count toward the same measures. */
export function copyStep(draft: DraftDocument, step: Path): void {
  const id = freeId(`${draft.text([...step, "id"]).slice(0, 50)}-copy`, idsOf(draft, ["steps"]));
  draft.set([...copyEntry(draft, step), "id"], id);
}

/** A stage's copy stands next, and asks the same again. */
export function copyStage(draft: DraftDocument, stage: Path): void {
  const id = freeId(`${draft.text([...stage, "id"]).slice(0, 20)}-copy`, idsOf(draft, stage.slice(0, -1)));
  draft.set([...copyEntry(draft, stage), "id"], id);
}

/** It shows and asks all that the step has, so that the screens stay sound until some is unticked. */
export function addStage(draft: DraftDocument, step: Path): void {
  const ids = idsOf(draft, [...step, "stages"]);
  draft.append([...step, "stages"], {
    id: freeId(`stage-${ids.length + 1}`, ids),
    show: stimulusNames(draft, step),
    ask: idsOf(draft, [...step, "questions"]),
  });
}

/** One item for each file that the condition does not have in this step yet. */
export function addPictures(
  draft: DraftDocument,
  { step, condition, files }: { step: Path; condition?: string; files: string[] },
): void {
  const items = [...step, "items"];
  const shown = draft
    .entries(items)
    .filter((item) => draft.text([...item, "condition"]) === (condition ?? ""))
    .map((item) => draft.text([...item, "file"]));
  for (const file of files) if (!shown.includes(file)) draft.append(items, { condition, file });
}
