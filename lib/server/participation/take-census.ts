import { type Outcome, PARTICIPANT_STATUSES, type ParticipantStatus } from "#lib/core/flow/participant.ts";
import { abandonedBefore, statusFrom } from "#lib/core/flow/status.ts";
import type { Cell } from "#lib/core/study/design.ts";
import { traceCells } from "#lib/core/study/trace-across-versions.ts";
import type { Version } from "#lib/core/study/version.ts";
import type { Sql } from "../db/sql.ts";
import { findVersion, loadVersions } from "../versions/load-version.ts";
import { keyOf, type Rules, storeVerdicts } from "./apply-rules.ts";

export type CellCount = {
  cell: Cell;
  /** The latest version that has the cell. */
  version: Version;
  /** By arm: those who are analysed, and those who are still active. */
  held: number[];
  /** Completed, and left out by neither a researcher nor the plan's rules. */
  analysed: number;
  /** Completed, but left out by the plan's rules. */
  leftOut: number;
  inProgress: number;
};

export type Census = {
  /** The sum of `statuses`. */
  started: number;
  statuses: Record<ParticipantStatus, number>;
  analysed: number;
  /** The latest version's, then those that only earlier ones have. */
  cells: CellCount[];
};

/** `versions` are oldest first. */
type Population = { versions: Version[]; kind: "live" | "simulated"; abandonedAt: Date; rules: Rules };

type Group = {
  versionId: string;
  cell: string;
  arm: number;
  outcome: Outcome | null;
  mark: "excluded" | "silent" | "left out" | "unjudged" | null;
  count: number | string;
};

/** The one count, from which places are given and every page takes its figures. */
export async function takeCensus(sql: Sql, population: Population): Promise<Census> {
  const { versions } = population;
  const cells = new Map<string, CellCount>();
  const latestIdOf = traceCells(versions);
  for (const version of versions.toReversed()) {
    for (const cell of version.design.cells) {
      const id = latestIdOf(version, cell.id);
      if (!cells.has(id))
        cells.set(id, {
          cell,
          version,
          held: cell.arms.map(() => 0),
          analysed: 0,
          leftOut: 0,
          inProgress: 0,
        });
    }
  }
  const statuses = Object.fromEntries(
    PARTICIPANT_STATUSES.map((status) => [status, 0]),
  ) as Census["statuses"];
  const census = { started: 0, statuses, analysed: 0, cells: [...cells.values()] };
  for (const { versionId, cell, arm, outcome, mark, ...group } of await readGroups(sql, population)) {
    const count = Number(group.count);
    const status = statusFrom({ outcome, isExcluded: mark === "excluded", isSilent: mark === "silent" });
    census.started += count;
    statuses[status] += count;
    const version = versions.find(({ id }) => id === versionId);
    const own = version && cells.get(latestIdOf(version, cell));
    if (!own || (status !== "completed" && status !== "in-progress")) continue;
    const tally = mark === "left out" ? "leftOut" : status === "completed" ? "analysed" : "inProgress";
    own[tally] += count;
    if (tally === "analysed") census.analysed += count;
    if (tally !== "leftOut") own.held[Number(arm) % own.held.length] += count;
  }
  return census;
}

/**
 * Of a study's real participants, by the wait and the rules of `current`. All versions count, so that mending a
 * typo does not recruit the sample again.
 */
export async function takeStudyCensus(sql: Sql, current: Version, now: Date): Promise<Census> {
  return takeCensus(sql, await populationOf(sql, current, now));
}

/** Judging thousands takes seconds, which a census under the write lock must not spend. */
export async function judgeAhead(sql: Sql, studyId: string): Promise<void> {
  const current = await findVersion({ studyId }, sql);
  if (!current || keyOf(current.definition.analysis?.exclude ?? {}) === undefined) return;
  const { versions, kind, rules } = await populationOf(sql, current, new Date());
  await storeVerdicts(sql, { versionIds: versions.map(({ id }) => id), kind, rules });
}

async function populationOf(sql: Sql, current: Version, now: Date): Promise<Population> {
  const { recruitment, analysis } = current.definition;
  const versions = await loadVersions(current.studyId, sql);
  return {
    versions: [...versions.filter(({ number }) => number < current.number), current],
    kind: "live",
    abandonedAt: abandonedBefore(recruitment, now),
    rules: analysis?.exclude ?? {},
  };
}

async function readGroups(sql: Sql, { versions, kind, abandonedAt, rules }: Population): Promise<Group[]> {
  const versionIds = versions.map(({ id }) => id);
  const key = keyOf(rules);
  // One statement, so that someone who finishes meanwhile is counted once.
  const read = (): Promise<Group[]> => sql.query<Group>`
    SELECT p."versionId", p."cell", p."arm", CAST(p."outcome" AS TEXT) AS "outcome", CASE
        WHEN p."exclusionReason" IS NOT NULL THEN 'excluded'
        WHEN p."outcome" IS NULL AND p."lastSeenAt" < ${abandonedAt} THEN 'silent'
        WHEN p."outcome" = 'completed' AND v."isLeftOut" THEN 'left out'
        WHEN p."outcome" = 'completed' AND v."isLeftOut" IS NULL THEN 'unjudged'
      END AS "mark", COUNT(*) AS "count"
    FROM "Participant" p LEFT JOIN "Verdict" v ON v."participantId" = p."id" AND v."rules" = ${key ?? ""}
    WHERE p."versionId" IN ${versionIds} AND p."kind" = ${kind}
    GROUP BY 1, 2, 3, 4, 5`;
  const groups = await read();
  if (key === undefined || !groups.some(({ mark }) => mark === "unjudged")) return groups;
  await storeVerdicts(sql, { versionIds, kind, rules });
  return read();
}
