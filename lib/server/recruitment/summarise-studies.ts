import { studiesVisibleTo } from "../accounts/list-studies.ts";
import type { Researcher, Role } from "../accounts/roles.ts";
import { db, plainSql } from "../db/client.ts";
import type { Study } from "../db/generated/sqlite/client.ts";
import { takeStudyCensus } from "../participation/take-census.ts";
import { findVersion } from "../versions/load-version.ts";

type StudyCount = { began: number; completed: number; analysed: number };

export type StudySummary = Pick<Study, "id" | "title" | "state" | "currentVersion" | "updatedAt"> &
  StudyCount & { role: Role };

/** The researcher's studies, the last changed first. */
export async function summariseStudies(researcher: Researcher): Promise<StudySummary[]> {
  const studies = await db().study.findMany({
    where: studiesVisibleTo(researcher),
    omit: { draft: true },
    include: { members: { where: { userId: researcher.id } } },
    orderBy: { updatedAt: "desc" },
  });
  const summaries: StudySummary[] = [];
  for (const { members, ...study } of studies) {
    const role = researcher.isAdmin ? "owner" : members[0].role;
    summaries.push({ ...study, role, ...(await countStudy(study.id)) });
  }
  return summaries;
}

/** Live participants, over all versions. */
export async function countStudy(studyId: string): Promise<StudyCount> {
  const version = await findVersion({ studyId });
  if (!version) return { began: 0, completed: 0, analysed: 0 };
  const { started, statuses, analysed } = await takeStudyCensus(plainSql(), version, new Date());
  return { began: started, completed: statuses.completed, analysed };
}
