import { counted } from "../analysis/collections.ts";
import { db } from "../db/client.ts";
import { takeStudyCensus } from "../participation/take-census.ts";
import { doubt, type Finding } from "../study/file/problem.ts";
import type { StudyDefinition } from "../study/file/schema.ts";
import { findVersion } from "../study/load-version.ts";

/** Warns if publishing `definition` would stop counting people who hold a place. */
export async function auditRepublishing(definition: StudyDefinition): Promise<Finding[]> {
  const current = await findVersion({ studyId: definition.id });
  if (!current) return [];
  const next = { ...current, id: "", number: current.number + 1, definition };
  const { cells } = await takeStudyCensus(db(), next, new Date());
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
