import type { Path } from "../../common/problem.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId, idsOf } from "./edit-conditions.ts";
import { stimulusNames } from "./edit-stimuli.ts";

export function addStep(draft: DraftDocument): void {
  const ids = idsOf(draft, ["steps"]);
  draft.append(["steps"], { id: freeId(`step-${ids.length + 1}`, ids), title: "A new step" });
}

/** The copy stands next. Its questions keep their ids, and so count toward the same measures. */
export function copyStep(draft: DraftDocument, step: Path): void {
  const id = freeId(`${draft.text([...step, "id"])}-copy`, idsOf(draft, ["steps"]));
  draft.append(["steps"], draft.copyAt(step));
  const copy = draft.entries(["steps"]).at(-1) as Path;
  draft.set([...copy, "id"], id);
  draft.move(copy, Number(step[1]) + 1);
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
