import { assessAgreement, warnOfMissingCodes } from "../coding/assess-agreement.ts";
import type { WrittenAnswer } from "../coding/written-answers.ts";
import { levelIn } from "../common/factors.ts";
import { groupBy } from "../common/group-by.ts";
import type { Selection } from "../records/selection.ts";
import { screensFor } from "../study/design.ts";
import type { Version } from "../study/version.ts";
import { describeAudit } from "./describe-audit.ts";
import { describeCoding } from "./describe-coding.ts";
import { describeMethods, type Sampled } from "./describe-methods.ts";
import { type Block, type Origin, paragraph, tables } from "./report.ts";

export function studyOrigin(selection: Selection, sampled: Sampled, written: WrittenAnswer[] = []): Origin {
  const agreements = assessAgreement(written);
  const { studyId, versions, poolingNote, now } = selection;
  const numbers = new Intl.ListFormat("en").format(versions.map(({ number }) => String(number)));
  return {
    title: versions[versions.length - 1].definition.title,
    subtitle: `Study ${studyId}, ${versions.length > 1 ? `versions ${numbers} pooled` : `version ${numbers}`}`,
    madeAt: now,
    coding: { blocks: describeCoding(agreements), warnings: warnOfMissingCodes(agreements) },
    blocks: [
      ...describeMethods(selection, sampled).flatMap((text) => paragraph([text])),
      ...versions.flatMap((version) => describeVersion(version, selection)),
      ...versions.flatMap((version) => describeAudit(version, versions.length > 1)),
      ...paragraph([poolingNote ?? undefined]),
    ],
  };
}

function describeVersion(version: Version, { conditionNames, conditionId }: Selection): Block[] {
  const { number, definition, design, screens } = version;
  const { conditions } = definition;
  const crossed = [...new Set(conditions.flatMap(({ factors = {} }) => Object.keys(factors)))];
  const shown = new Set(design.cells.flatMap((cell) => screensFor(definition, cell.conditions, screens)));
  return tables(
    {
      label: `Conditions of version ${number}`,
      columns: ["Condition", ...(crossed.length > 0 ? ["Factor levels"] : []), "Method", "Options"],
      rows: conditions.map(({ id, method = "–", options = {}, factors = {} }) => [
        conditionNames.get(conditionId(version, id)) ?? id,
        ...(crossed.length > 0
          ? [crossed.map((factor) => `${factor}: ${levelIn(factors, factor) ?? "–"}`).join(", ")]
          : []),
        method,
        Object.entries(options)
          .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
          .join(", ") || "–",
      ]),
    },
    {
      label: `Steps of version ${number}`,
      columns: ["Step", "Purpose", "Screens in all", "Questions"],
      rows: [...groupBy(screens, ({ step }) => step)].map(([step, own]) => {
        const asked = new Set(
          own.flatMap(({ questions }) =>
            questions.map(({ id, prompt }) => `${id}: ${prompt.replaceAll("{label}", "[label]")}`),
          ),
        );
        return [
          step,
          asked.size > 0 ? own[0].purpose : "text",
          String(own.filter((screen) => shown.has(screen)).length),
          [...asked].join(" · ") || "–",
        ];
      }),
    },
    {
      label: `Sources of the questions of version ${number}`,
      columns: ["Step", "Citation"],
      rows: definition.steps.flatMap(({ id, citation }) => (citation ? [[id, citation]] : [])),
    },
  );
}
