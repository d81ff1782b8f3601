import { counted } from "../../common/collections.ts";
import type { AcceptedCue } from "../../common/cues.ts";
import { groupBy } from "../../common/group-by.ts";
import { doubt, type Finding } from "../../common/problem.ts";
import { AUDIT_FORMAT, type Audit, type CueFinding } from "../audit-format.ts";
import type { VersionContent } from "../version.ts";
import { compareConditions } from "./compare-conditions.ts";
import type { CueMeter } from "./cue-meter.ts";
import { findShortcuts } from "./find-shortcuts.ts";
import { readItems, type Seen } from "./read-items.ts";

function covers({ cue, question }: AcceptedCue, finding: CueFinding): boolean {
  return cue === finding.cue && (question === undefined || question === finding.question);
}

/** Looks for surface cues that give away a task's answers or tell its conditions apart. */
export async function auditCues(
  { definition, screens }: Pick<VersionContent, "definition" | "screens">,
  meter: CueMeter,
): Promise<Audit> {
  const { seed, acceptedCues = [] } = definition;
  const seen: Seen[] = [];
  const tasks = screens.filter(({ purpose }) => purpose === "task");
  for (const own of groupBy(tasks, ({ step }) => step).values()) seen.push(...(await readItems(own, meter)));
  const shortcuts = findShortcuts(seen, meter, seed);
  const conditions = compareConditions(seen, meter, seed);
  const unread = meter.unread.size;
  return {
    format: AUDIT_FORMAT,
    questions: shortcuts.questions,
    findings: [...shortcuts.findings, ...conditions.findings]
      .map((finding) => ({ ...finding, reason: acceptedCues.find((each) => covers(each, finding))?.reason }))
      .sort((a, b) => a.kind.localeCompare(b.kind)),
    notes: [
      ...shortcuts.notes,
      ...conditions.notes,
      ...(unread > 0
        ? [`${counted(unread, "file")} could not be read for colours, length and file size.`]
        : []),
    ],
  };
}

export function findStaleAcceptances({ findings }: Audit, accepted: AcceptedCue[] = []): Finding[] {
  return accepted.flatMap((each, index) =>
    findings.some((finding) => covers(each, finding))
      ? []
      : doubt(["acceptedCues", index], `The audit does not find the cue ${each.cue}. Remove this entry.`),
  );
}
