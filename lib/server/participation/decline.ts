import type { VisitView } from "#lib/core/flow/protocol.ts";
import { readLink } from "#lib/core/flow/recruiters.ts";
import { endingView, refusalView } from "#lib/core/flow/views.ts";
import { plainSql } from "../db/client.ts";
import { loadVersion } from "../versions/load-version.ts";
import { admit, type Visit } from "./admit.ts";
import { readEntrance } from "./entrance.ts";
import { findParticipant, isPreviewToken } from "./find-participant.ts";
import { isEntrySpent } from "./spent-entries.ts";

/**
 * The page for someone who refuses consent. Nothing about them is stored. Whoever has agreed meanwhile, in another
 * tab or browser, is shown where they stand instead: one press on a stale page must not erase their answers.
 */
export async function decline(visit: Visit): Promise<VisitView> {
  const { study, parameters, token } = visit;
  const sql = plainSql();
  // This ties the token to a participant who began in another browser.
  const admission = await admit(sql, visit);
  const known = await findParticipant(sql, token);
  if (known && isPreviewToken(token) && known.progress === 0 && !known.outcome)
    return endingView(await loadVersion(known.versionId), "declined");
  if (known && "view" in admission) return { ...admission.view, hasAgreed: known.outcome !== "withdrawn" };
  const { version } = await readEntrance(sql, study);
  const identity = readLink(version.definition.recruitment, parameters);
  if (typeof identity === "string") return refusalView(version, identity);
  // A deleted participant's line of the pay list is still stored.
  const wasDeleted = await isEntrySpent(sql, { studyId: study, token, externalId: identity.externalId });
  return wasDeleted && "view" in admission ? admission.view : endingView(version, "declined", { identity });
}
