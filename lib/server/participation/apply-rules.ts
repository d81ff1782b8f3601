import { selectSample } from "#lib/core/analysis/select-sample.ts";
import { assignmentOf } from "#lib/core/flow/assignment.ts";
import type { Participant } from "#lib/core/flow/participant.ts";
import { responseRows } from "#lib/core/records/response-rows.ts";
import type { AnalysisPlan } from "#lib/core/study/file/analysis-plan.ts";
import type { Sql } from "../db/sql.ts";
import { giveWay } from "../host/give-way.ts";
import { loadVersion } from "../versions/load-version.ts";
import { readAnswers } from "./read-answers.ts";

export type Rules = Partial<AnalysisPlan["exclude"]>;

type Judged = Pick<Participant, "id" | "versionId" | "assignment">;

const BATCH_SIZE = 50;

/** What verdicts are stored under; nothing if the rules can leave nobody out. */
export function keyOf({ failedChecks, fasterThanSeconds, sameAnswer }: Rules): string | undefined {
  if (!failedChecks && !fasterThanSeconds && !sameAnswer) return undefined;
  return JSON.stringify({ failedChecks, fasterThanSeconds, sameAnswer });
}

/** The ids of those whom the analysis would leave out by these rules, of some who reached the end. */
export async function findRuleBreakers(sql: Sql, participants: Judged[], rules: Rules): Promise<Set<string>> {
  const breakers = new Set<string>();
  for (let start = 0; start < participants.length; start += BATCH_SIZE) {
    const batch = participants.slice(start, start + BATCH_SIZE);
    const sheets = await readAnswers(
      batch.map(({ id }) => id),
      sql,
    );
    for (const participant of batch) {
      const sheet = sheets.get(participant.id);
      if (!sheet) continue;
      const version = await loadVersion(participant.versionId, sql);
      const rows = responseRows(
        { participant: participant.id },
        { version, assignment: assignmentOf(participant) },
        sheet,
      );
      if (selectSample({ rows, plan: { exclude: rules } }).flow.leftOut.length > 0)
        breakers.add(participant.id);
    }
  }
  return breakers;
}

/** Judges everyone who has completed and has no verdict yet. A verdict holds for good, since their answers do. */
export async function storeVerdicts(
  sql: Sql,
  { versionIds, kind, rules }: { versionIds: string[]; kind: Participant["kind"]; rules: Rules },
): Promise<void> {
  const key = keyOf(rules);
  const unjudged = await sql.query<Judged>`
    SELECT "id", "versionId", "assignment" FROM "Participant" p
    WHERE "versionId" IN ${versionIds} AND "kind" = ${kind} AND "outcome" = 'completed'
      AND NOT EXISTS (SELECT 1 FROM "Verdict" v WHERE v."participantId" = p."id" AND v."rules" = ${key})
    ORDER BY "id"`;
  for (let start = 0; start < unjudged.length; start += BATCH_SIZE) {
    if (start > 0) await giveWay();
    const batch = unjudged.slice(start, start + BATCH_SIZE);
    const breakers = await findRuleBreakers(sql, batch, rules);
    // Another request may be judging the same people, or deleting one.
    await sql.query`
      INSERT INTO "Verdict" ("participantId", "rules", "isLeftOut")
      SELECT "id", ${key}, "id" IN ${[...breakers]} FROM "Participant"
      WHERE "id" IN ${batch.map(({ id }) => id)} ORDER BY "id" ON CONFLICT DO NOTHING`;
  }
}
