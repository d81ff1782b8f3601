import { DraftDocument } from "./draft-document.ts";
import { type Edit, editDraft } from "./edit-draft.ts";
import { settleBranches } from "./settle-branches.ts";
import { settlePlan } from "./settle-plan.ts";
import { settleSteps } from "./settle-steps.ts";

/** `notes` say what else the edit changed of who sees what, or of what is tested. */
export type Settled = { source: string; notes: string[] };

/**
 * Makes one of the form's edits, and then follows or drops what referred to anything that it renamed or removed.
 * A reference that was wrong before the edit is left for the check.
 */
export function editAndSettle(source: string, edit: Edit): Settled {
  const notes: string[] = [];
  const edited = editDraft(source, (draft) => {
    const before = DraftDocument.read(source) as DraftDocument;
    edit(draft);
    for (const settle of [settleSteps, settleBranches, settlePlan]) notes.push(...settle(before, draft));
  });
  return { source: edited, notes: [...new Set(notes)] };
}
