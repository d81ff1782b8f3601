import { UserError } from "#explainers/user-error.ts";
import { assignmentOf } from "#lib/core/flow/assignment.ts";
import type { VisitView } from "#lib/core/flow/protocol.ts";
import { plainSql } from "../db/client.ts";
import { requireParticipant } from "./find-participant.ts";
import { participantView } from "./participant-view.ts";

/** The last page, with its code. The outcome is set in the same commit as the last answer, and never before. */
export async function finish({ token }: { token: string }): Promise<VisitView> {
  const participant = await requireParticipant(plainSql(), token);
  if (!participant.outcome) {
    const missing = assignmentOf(participant).order.length - participant.progress;
    throw new UserError(`The study is not finished. Screens still to be saved: ${missing}.`, "conflict");
  }
  return participantView(plainSql(), participant);
}
