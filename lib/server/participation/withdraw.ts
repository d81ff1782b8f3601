import { UserError } from "#explainers/user-error.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import type { VisitView } from "#lib/core/flow/protocol.ts";
import { participantTransaction } from "../db/client.ts";
import { requireParticipant } from "./find-participant.ts";
import { participantView } from "./participant-view.ts";

/** Erases the answers. The participant's row stays, so that they are counted, can be paid, and cannot start again. */
export function withdraw({ token, now = new Date() }: { token: string; now?: Date }): Promise<VisitView> {
  return participantTransaction([sha256(token)], async (sql) => {
    const participant = await requireParticipant(sql, token);
    if (!participant.mayWithdraw)
      throw new UserError("Withdraw in the browser in which you began, or ask the researcher.", "forbidden");
    const { id, outcome } = participant;
    await sql.query`DELETE FROM "Answer" WHERE "participantId" = ${id}`;
    await sql.query`DELETE FROM "FailedTry" WHERE "participantId" = ${id}`;
    await sql.query`DELETE FROM "EventLog" WHERE "participantId" = ${id}`;
    const earlierOutcome = outcome === "withdrawn" ? participant.earlierOutcome : outcome;
    await sql.query`
      UPDATE "Participant" SET "outcome" = 'withdrawn', "earlierOutcome" = ${earlierOutcome}, "unplayedVideos" = NULL,
        "endedAt" = COALESCE("endedAt", ${now})
      WHERE "id" = ${id}`;
    return participantView(sql, { ...participant, outcome: "withdrawn", earlierOutcome });
  });
}
