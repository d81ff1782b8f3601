import { LRUCache } from "lru-cache";
import { UserError } from "#explainers/user-error.ts";
import { workOutDesign } from "#lib/core/study/design.ts";
import { DRAFT_NUMBER, type Version, type VersionContent } from "#lib/core/study/version.ts";
import { plainSql } from "../db/client.ts";
import type { Sql } from "../db/sql.ts";

/** A version never changes under its id, so each server may keep its own copy. */
const cache = new LRUCache<string, Version>({ maxSize: 64_000_000 });

export async function loadVersion(id: string, sql: Sql = plainSql()): Promise<Version> {
  const cached = cache.get(id);
  if (cached) return cached;
  const [row] = await sql.query<{ studyId: string; number: number; content: string }>`
    SELECT "studyId", "number", "content" FROM "StudyVersion" WHERE "id" = ${id}`;
  if (!row) throw new UserError("There is no such version of the study.", "not-found");
  const content: Omit<VersionContent, "design"> & Partial<VersionContent> = JSON.parse(row.content);
  const version = {
    ...content,
    design: content.design ?? workOutDesign(content.definition, content.screens),
    id,
    studyId: row.studyId,
    number: row.number,
  };
  cache.set(id, version, { size: row.content.length });
  return version;
}

/** Every published version, oldest first. */
export async function loadVersions(studyId: string, sql: Sql = plainSql()): Promise<Version[]> {
  const rows = await sql.query<{ id: string }>`
    SELECT "id" FROM "StudyVersion" WHERE "studyId" = ${studyId} AND "number" <> ${DRAFT_NUMBER} ORDER BY "number"`;
  const versions: Version[] = [];
  for (const { id } of rows) versions.push(await loadVersion(id, sql));
  return versions;
}

/** The version of that number; by default the one that new participants get. */
export async function findVersion(
  { studyId, number }: { studyId: string; number?: number },
  sql: Sql = plainSql(),
): Promise<Version | undefined> {
  const [row] = await sql.query<{ id: string }>`
    SELECT "id" FROM "StudyVersion" WHERE "studyId" = ${studyId}
      AND "number" = COALESCE(${number}, (SELECT "currentVersion" FROM "Study" WHERE "id" = ${studyId}))`;
  return row && loadVersion(row.id, sql);
}
