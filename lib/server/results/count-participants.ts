import { sha256 } from "#lib/core/common/sha256.ts";
import { hasRubric } from "#lib/core/records/added-criteria.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import { cellName } from "#lib/core/study/design.ts";
import { db, plainSql } from "../db/client.ts";
import { keyOf } from "../participation/apply-rules.ts";
import { type CellCount, type Census, takeCensus, takeStudyCensus } from "../participation/take-census.ts";
import { readAddedCriteria } from "./read-codes.ts";
import { participantsIn } from "./select-results.ts";

export type Counts = Omit<Census, "cells"> & {
  /**
   * For real participants, the places of the whole study, whichever versions are selected. `completed` counts toward
   * the target, so it is without those whom the plan's rules leave out.
   */
  cells: { name: string; completed: number; inProgress: number; target: number | null; leftOut: number }[];
  /** Changes whenever the analysis would. */
  stamp: string;
};

/** Counted by the database, so it is cheap enough to ask every few seconds. */
export async function countParticipants(selection: Selection): Promise<Counts> {
  const { versions, kind, plan, current, now } = selection;
  const { cells: selected, ...totals } = await takeCensus(plainSql(), { ...selection, rules: plan.exclude });
  const isWhole = kind === "simulated" || versions.length === current.number;
  const { cells } = isWhole ? { cells: selected } : await takeStudyCensus(plainSql(), current, now);
  const where = participantsIn(selection);
  const times = await db().participant.aggregate({ where, _max: { consentedAt: true, endedAt: true } });
  const marked = await db().participant.findMany({
    where: {
      versionId: where.versionId,
      OR: [{ kind, exclusionReason: { not: null } }, { markedTestAt: { not: null } }],
    },
    select: { id: true, kind: true },
    orderBy: { id: "asc" },
  });
  const coding = hasRubric(versions) && [
    await db().code.aggregate({
      where: { answer: { participant: where } },
      _count: true,
      _sum: { level: true },
      _max: { savedAt: true },
    }),
    await readAddedCriteria(selection.studyId),
  ];
  const isOffered = ({ version }: CellCount): boolean => version.id === cells[0].version.id;
  return {
    ...totals,
    cells: cells
      .filter((counted) => isOffered(counted) || counted.analysed + counted.inProgress + counted.leftOut > 0)
      .map((counted) => {
        const { definition, number } = counted.version;
        const name = cellName(definition, counted.cell.id);
        return {
          name: isOffered(counted) ? name : `${name} (until version ${number})`,
          completed: counted.analysed,
          inProgress: counted.inProgress,
          target: (isOffered(counted) && definition.recruitment.targetPerCell) || null,
          leftOut: counted.leftOut,
        };
      }),
    stamp: sha256(JSON.stringify([where, totals.statuses, times, marked, coding])),
  };
}

/** Why the cells' counts may not be those of the analysis, if they go by other rules. */
export function describeOtherRules({ kind, versions, plan, current }: Selection): string | null {
  if (kind !== "live" || keyOf(plan.exclude) === keyOf(current.definition.analysis?.exclude ?? {}))
    return null;
  return `These results leave people out by the rules of version ${versions[versions.length - 1].number}. Version ${current.number} has other rules, which decide who holds a place, so “Counts by cell” and the Recruit tab may count fewer or more. To analyse everyone by those rules, choose “All versions, pooled”.`;
}
