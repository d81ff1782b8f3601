import { assignmentOf } from "#lib/core/flow/assignment.ts";
import { Course } from "#lib/core/flow/course.ts";
import type { Bearer } from "#lib/core/flow/participant.ts";
import type { VisitView } from "#lib/core/flow/protocol.ts";
import { endingView, sessionView } from "#lib/core/flow/views.ts";
import type { Sql } from "../db/sql.ts";
import { loadVersion } from "../versions/load-version.ts";
import { readAnswersAt, readFailedTries, readLinkOf } from "./read-stored.ts";

/** Where an enrolled participant stands. It holds none of their answers. */
export async function participantView(sql: Sql, bearer: Bearer): Promise<VisitView> {
  const version = await loadVersion(bearer.versionId, sql);
  const participantId = bearer.id;
  if (bearer.outcome) {
    const row = await readLinkOf(sql, participantId);
    const identity = {
      externalId: row?.externalId ?? undefined,
      parameters: JSON.parse(row?.parameters ?? "{}"),
    };
    return endingView(version, bearer.outcome, {
      bearer,
      identity: bearer.cameByLink ? identity : undefined,
    });
  }
  const { progress: position } = bearer;
  const course = new Course(version, assignmentOf(bearer));
  const isCheck = course.screen(position).purpose === "comprehension";
  const failedTries = isCheck ? (await readFailedTries(sql, participantId, position)).length : 0;
  const tested = course.branching
    .flatMap((each) => course.sourcesOf(each))
    .filter((source) => source < position);
  const answers = await readAnswersAt(sql, participantId, tested);
  return sessionView(course, bearer, { failedTries, answers });
}
