import type { VisitView } from "#lib/core/flow/protocol.ts";
import { consentView, endingView } from "#lib/core/flow/views.ts";
import { plainSql } from "../db/client.ts";
import { loadVersion } from "../versions/load-version.ts";
import { admit, type Visit } from "./admit.ts";
import { hasRoom } from "./entrance.ts";
import { findParticipant, isPreviewToken } from "./find-participant.ts";

/**
 * What to show on opening the link. It stores nothing of a newcomer, so a link unfurler takes no place,
 * and it need not queue behind those who enrol.
 */
export async function arrive(visit: Visit): Promise<VisitView> {
  const sql = plainSql();
  const previewer = isPreviewToken(visit.token) && (await findParticipant(sql, visit.token));
  if (previewer && previewer.progress === 0 && !previewer.outcome)
    return consentView(await loadVersion(previewer.versionId));
  const admission = await admit(sql, visit);
  if ("view" in admission) return admission.view;
  const { version, identity } = admission;
  const mayStart = await hasRoom(sql, version, visit.now ?? new Date());
  return mayStart ? consentView(version) : endingView(version, "full", { identity });
}
