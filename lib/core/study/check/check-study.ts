import { MAX_PROBLEMS, type Problem } from "../../common/problem.ts";
import { rosterOf } from "../../stimuli/agents/roster.ts";
import type { FindFile } from "../../stimuli/media/asset.ts";
import { Workbench } from "../../stimuli/workbench.ts";
import { type ParsedStudy, parseStudyWithFiles } from "../file/parse-study-file.ts";
import type { Offsets } from "../plan/plan-step.ts";
import { planStudy, type StudyPlan } from "../plan/plan-study.ts";
import { auditDesign } from "./audit-design.ts";
import { auditReturn } from "./audit-return.ts";
import { checkBranches } from "./check-branches.ts";
import { checkCells } from "./check-cells.ts";
import { checkCues } from "./check-cues.ts";
import { checkMeasures } from "./check-measures.ts";
import { checkWords } from "./check-words.ts";
import { findInconsistencies } from "./find-inconsistencies.ts";

export type CheckedStudy = {
  /** In the order of their lines. */
  problems: Problem[];
  /** Present if no problem is an error. */
  sound?: { plan: StudyPlan; bench: Workbench } & Pick<
    Extract<ParsedStudy, { files: unknown }>,
    "files" | "locate" | "locateAll"
  >;
};

/** Every mistake in a study file, and the audit's doubts. It draws no explanation, so it is quick. */
export async function checkStudy({
  source,
  findFile,
  offsets,
}: {
  offsets?: Offsets;
  source: string;
  findFile: FindFile;
}): Promise<CheckedStudy> {
  const parsed = await parseStudyWithFiles(source, findFile);
  if (!parsed.definition) return { problems: tidied(parsed.problems) };
  const bench = new Workbench(parsed.definition, findFile);
  const roster = rosterOf(bench);
  const plan = await planStudy(bench, offsets).finally(() => roster.close());
  const findings = [
    ...findInconsistencies(parsed.definition),
    ...checkWords(parsed.definition),
    ...bench.findings,
  ].filter((finding) => !parsed.isKnockOn(finding));
  const isBroken = [...parsed.problems, ...findings].some(({ severity }) => severity === "error");
  // The audit of a broken plan would doubt what is merely missing from it.
  const audit =
    plan && !isBroken
      ? [
          ...checkBranches(plan),
          ...checkCells(plan),
          ...checkCues(plan),
          ...checkMeasures(plan),
          ...auditDesign(plan, roster),
          ...auditReturn(plan.definition),
        ]
      : [];
  const problems = tidied([...parsed.problems, ...parsed.locateAll([...findings, ...audit])]);
  if (!plan || problems.some(({ severity }) => severity === "error")) return { problems };
  const { files, locate, locateAll } = parsed;
  return { problems, sound: { plan, bench, files, locate, locateAll } };
}

/** A mistake recurs on each screen of its step, and at each alias. */
export function tidied(problems: Problem[]): Problem[] {
  const distinct = new Map(
    problems.toReversed().map((problem) => [`${problem.line} ${problem.column} ${problem.message}`, problem]),
  );
  const inOrder = (list: Problem[]): Problem[] => list.sort((a, b) => a.line - b.line || a.column - b.column);
  const all = inOrder([...distinct.values()].reverse());
  if (all.length <= MAX_PROBLEMS) return all;
  // Errors first, so that a flood of warnings cannot hide one.
  all.sort((a, b) => a.severity.localeCompare(b.severity));
  const message = `The list stops at ${MAX_PROBLEMS} problems. Mend these, and check again.`;
  return [...inOrder(all.slice(0, MAX_PROBLEMS)), { ...all[MAX_PROBLEMS], key: "", message }];
}
