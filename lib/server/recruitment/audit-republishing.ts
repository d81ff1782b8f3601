import { counted } from "#lib/core/common/collections.ts";
import { doubt, type Finding } from "#lib/core/common/problem.ts";
import { cellsOf } from "#lib/core/study/design.ts";
import type { StudyDefinition } from "#lib/core/study/file/schema.ts";
import type { Version } from "#lib/core/study/version.ts";
import { plainSql } from "../db/client.ts";
import { keyOf } from "../participation/apply-rules.ts";
import { type CellCount, takeStudyCensus } from "../participation/take-census.ts";
import { findVersion } from "../versions/load-version.ts";

/** Warns if publishing `definition` would stop counting people who hold a place. */
export async function auditRepublishing(definition: StudyDefinition): Promise<Finding[]> {
  const current = await findVersion({ studyId: definition.id });
  if (!current) return [];
  const design = { ...current.design, cells: cellsOf(definition) };
  const next = { ...current, id: "", number: current.number + 1, definition, design };
  const now = new Date();
  const { cells } = await takeStudyCensus(plainSql(), next, now);
  const lost = auditLostCells(current, definition, cells);
  const { analysis } = current.definition;
  if (keyOf(analysis?.exclude ?? {}) === keyOf(definition.analysis?.exclude ?? {})) return lost;
  const byOldRules = await takeStudyCensus(
    plainSql(),
    { ...next, definition: { ...definition, analysis } },
    now,
  );
  const freed = countHeld(next, byOldRules.cells) - countHeld(next, cells);
  if (freed <= 0) return lost;
  return [
    ...lost,
    doubt(
      ["analysis", "exclude"],
      `These rules also leave out people who have already finished, which frees ${counted(freed, "place")}: newcomers will take ${freed === 1 ? "it" : "them"}, and be owed pay too. The results of earlier versions keep their own rules.`,
    ),
  ];
}

/** The places that are taken, of those that the version's target offers. */
function countHeld({ id, definition }: Version, cells: CellCount[]): number {
  const target = definition.recruitment.targetPerCell ?? 0;
  return cells
    .filter(({ version }) => version.id === id)
    .reduce((total, { analysed, inProgress }) => total + Math.min(target, analysed + inProgress), 0);
}

function auditLostCells(current: Version, definition: StudyDefinition, cells: CellCount[]): Finding[] {
  return cells.flatMap(({ cell, version, analysed, inProgress }) => {
    const people = analysed + inProgress;
    if (version.id !== current.id || people === 0) return [];
    const { type } = definition.design;
    const isSameDesign = type === current.definition.design.type;
    const remedy = isSameDesign
      ? `If it is still here under another id, give it the id "${cell.id}" again.`
      : "The design has changed, so recruiting starts again.";
    return doubt(
      isSameDesign && type === "between" ? ["conditions"] : ["design"],
      `The cell "${cell.id}" has ${counted(people, "participant")}, who will count toward no target: this version has no cell like it, and a new cell starts at 0. ${remedy}`,
    );
  });
}
