import { groupBy } from "../../common/group-by.ts";
import type { Question } from "../../questions/registry.ts";
import { namedPrompt, offeredBy } from "../../questions/registry.ts";
import { describeLevels } from "../../questions/text/codes.ts";
import { rubricOf } from "../../questions/text/rubric.ts";
import type { Selection } from "../../records/selection.ts";
import type { Report } from "../../report/report.ts";
import { csvOf } from "../csv-of.ts";
import type { Layout } from "../export/columns.ts";
import { LONG_COLUMNS, OUTCOME_COLUMNS } from "../long-format.ts";

/** Psych-DS allows only letters and digits in a keyword's value. */
export function dataPathOf({ studyId, kind }: Selection): string {
  return `data/study-${studyId.replace(/[^a-z0-9]/gi, "")}${kind === "simulated" ? "_description-simulated" : ""}_data.csv`;
}

function valuesOf(name: string): readonly string[] | undefined {
  return [...LONG_COLUMNS, ...OUTCOME_COLUMNS].find((column) => column.name === name)?.values;
}

/** Psych-DS's `dataset_description.json`. */
export function describeDataset(
  { title, subtitle, madeAt, simulated }: Report,
  columns: Layout["columns"],
): object {
  return {
    "@context": "https://schema.org/",
    "@type": "Dataset",
    name: `${title}${simulated ? " (simulated)" : ""}`,
    description: `${subtitle}. One row an answer, from everyone who started.${simulated ? " The participants are simulated: the data say nothing about people." : ""}`,
    dateCreated: madeAt,
    variableMeasured: columns.map(({ name, description }) => ({
      "@type": "PropertyValue",
      name,
      description: [description, valuesOf(name) && `One of: ${valuesOf(name)?.join(", ")}.`]
        .filter(Boolean)
        .join(" "),
    })),
  };
}

/** What is stored for each option, with its wording where that differs. */
function answersOf(question: Question): string[] {
  return offeredBy(question).map(({ value, wording }) =>
    wording && wording !== value ? `${value} = ${wording}` : value,
  );
}

/** The columns, and then what each value of `measure` and `condition` stands for. */
export function writeCodebook({ versions, conditionNames }: Selection, columns: Layout["columns"]): string {
  const questions = versions.flatMap(({ screens }) => screens.flatMap((screen) => screen.questions));
  const methods = new Map(
    versions.flatMap(({ definition }) => definition.conditions.map(({ id, method }) => [id, method])),
  );
  return csvOf(
    "xrl-codebook/1",
    ["column", "value", "description", "answers"],
    [
      ...columns.map(({ name, description }) => [name, "", description, valuesOf(name)?.join(" | ") ?? ""]),
      ...[...conditionNames].map(([id, name]) => [
        "condition",
        name,
        `The condition ${id} of the study file${methods.get(id) ? `, drawn by ${methods.get(id)}` : ""}.`,
        "",
      ]),
      ...[...groupBy(questions, ({ id, prompt }) => `${id} ${prompt}`).values()].map((own) => [
        "measure",
        own[0].id,
        namedPrompt(own[0]),
        [...new Set(own.flatMap(answersOf))].join(" | "),
      ]),
      ...[...groupBy(questions.flatMap(rubricOf), ({ id }) => id)].map(([id, [{ prompt, levels }]]) => [
        "measure",
        id,
        `The code of a written answer: ${prompt}`,
        describeLevels(levels).join(" | "),
      ]),
    ],
  );
}
