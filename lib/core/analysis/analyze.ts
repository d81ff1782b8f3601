import { UserError } from "#explainers/user-error.ts";
import { byName, counted, joined, remembered } from "../common/collections.ts";
import { groupBy } from "../common/group-by.ts";
import type { StudyDesign } from "../study/design-format.ts";
import type { AnalysisPlan } from "../study/file/analysis-plan.ts";
import { analyzeChoices, mainChoiceTests } from "./analyze-choices.ts";
import { analyzeFactors } from "./analyze-factors.ts";
import { analyzeMeasure, boundsOf } from "./analyze-measure.ts";
import { applyPlan, markExploratory } from "./apply-plan.ts";
import { assessConfidence } from "./assess-confidence.ts";
import { assessReliability } from "./assess-reliability.ts";
import { UNBOUNDED } from "./bounds.ts";
import { type Given, readGiven } from "./choose-design.ts";
import { compareParts } from "./compare-parts.ts";
import { findSource, whyNoNumber, withDeclared } from "./declare-measures.ts";
import { listMeasures, valuesByParticipant } from "./list-measures.ts";
import { listWarnings } from "./list-warnings.ts";
import { placeInGroups } from "./place-in-groups.ts";
import type { Analysis, AnalysisInput } from "./results.ts";
import { runContrast } from "./run-contrasts.ts";
import { type Answers, scoreAnswers } from "./score-answers.ts";
import { type Sample, selectSample } from "./select-sample.ts";
import { sizeGroups } from "./size-groups.ts";
import { countAnswers, listFreeText, listPlaces, scoreItems } from "./tabulate-answers.ts";
import { unversioned } from "./versioned-names.ts";

/** Every two conditions are compared, so the work grows with the square of their number. */
const MOST_CONDITIONS = 30;
const MOST_MEASURES = 5000;

/** Everything but the mixed model, which is `fitMixedModel`. A caller of both may draw their `sample` once. */
export function analyze(
  input: AnalysisInput,
  sample = placeInGroups(selectSample(input), input.design),
): Analysis {
  const { kind, plan, flow, rows, excluded } = sample;
  const givenIn = (some: Sample["rows"]): Given => readGiven(input.design, some, sample.isGrouped);
  const given = givenIn(rows);
  const { members, varies } = given;
  const questions = new Set<string>();
  for (const { measure } of rows) questions.add(measure);
  checkCount("condition", members.size, MOST_CONDITIONS);
  checkCount("measure", questions.size, MOST_MEASURES);
  const answers = scoreAnswers(rows, plan.unclear);
  const { measures, contrasts, parts, choices, missing } = analyzeMeasures(
    answers,
    { plan, design: input.design },
    { given, analysed: flow.analysed },
  );
  const reliability = assessReliability(answers);
  return {
    format: "xrl-analysis/1",
    kind,
    simulated: kind === "simulated",
    design: varies,
    conditions: [...members.keys()].sort(byName),
    groups: countGroups(input.design, given),
    plan,
    flow,
    groupSizes: sizeGroups(rows, input.design, flow.analysed),
    measures,
    contrasts,
    parts,
    choices,
    withoutExclusions: excluded.length > 0 ? putBack(sample, input.design, givenIn) : null,
    answers: countAnswers(answers),
    items: scoreItems(answers),
    reliability,
    confidence: assessConfidence(answers),
    freeText: listFreeText(answers),
    places: listPlaces(answers),
    warnings: listWarnings(sample, { answers, measures, missing, reliability }),
  };
}

function checkCount(column: string, count: number, most: number): void {
  if (count <= most) return;
  throw new UserError(
    `The data has ${counted(count, column)}, and the limit is ${most}. Check which column holds the ${column}.`,
    "too-large",
  );
}

function countGroups({ cells }: StudyDesign, { varies, members }: Given): number {
  if (varies !== "mixed") return varies === "between" ? members.size : 1;
  const met = cells.filter(({ conditions }) => conditions.every((name) => members.has(name)));
  return Math.max(1, new Set(met.map(({ conditions }) => JSON.stringify(conditions.toSorted()))).size);
}

function analyzeMeasures(
  answers: Answers,
  { plan, design }: { plan: AnalysisPlan; design: StudyDesign },
  people: { given: Given; analysed: number },
): Pick<Analysis, "measures" | "contrasts" | "parts" | "choices"> & { missing: string[] } {
  const sources = withDeclared(listMeasures(answers), answers, plan, design);
  const covariates = new Map(
    plan.covariates?.map((id) => {
      const source = findSource(sources, id, answers);
      return [id, source ? valuesByParticipant(source.rows, source.valueFor) : whyNoNumber(id, answers)];
    }),
  );
  const changed = groupBy(
    sources.filter(({ id }) => unversioned(id) !== id),
    ({ id }) => unversioned(id),
  );
  const inAnyVersion = new Map(
    [...changed].map(([name, forms]) => [
      name,
      new Set(forms.flatMap(({ rows }) => rows.map(({ participant }) => participant))).size,
    ]),
  );
  // Accuracy, the share of Unclear and the response time tend to have the very same rows.
  const byCondition = new Map<Sample["rows"], Map<string, Sample["rows"]>>();
  const lastToUse = new Map(sources.map((source) => [source.rows, source]));
  const measures = sources.map((source) => {
    const bounds = boundsOf(source);
    const rowsIn = remembered(byCondition, source.rows, (rows) => groupBy(rows, (row) => row.condition));
    if (lastToUse.get(source.rows) === source) byCondition.delete(source.rows);
    const measure = analyzeMeasure({ ...source, bounds, rowsIn }, answers, {
      ...people,
      inAnyVersion: inAnyVersion.get(unversioned(source.id)),
    });
    const factorial = analyzeFactors(source, { design, plan, covariates, bounds });
    return factorial ? { ...measure, factorial } : measure;
  });
  const contrasts = (plan.contrasts ?? []).map((contrast) => {
    const source = findSource(sources, contrast.measure, answers);
    return runContrast(contrast, source ?? whyNoNumber(contrast.measure, answers), {
      design,
      plan,
      bounds: source ? boundsOf(source) : UNBOUNDED,
    });
  });
  const results = {
    measures,
    contrasts,
    parts: compareParts(answers.parted),
    choices: analyzeChoices(answers.preferences, design, plan),
  };
  return { ...results, missing: applyPlan(results, plan, (id) => findSource(measures, id, answers)) };
}

/** Putting the excluded back departs from the plan, so none of this is confirmatory. */
function putBack(
  { rows, excluded, plan, flow }: Sample,
  design: StudyDesign,
  givenIn: (rows: Sample["rows"]) => Given,
): Analysis["withoutExclusions"] {
  const analysed = flow.analysed + excluded.length;
  const all = rows.concat(joined(excluded));
  const { missing: _, ...results } = analyzeMeasures(
    scoreAnswers(all, plan.unclear),
    { plan, design },
    { given: givenIn(all), analysed },
  );
  for (const measure of results.measures) markExploratory(measure, plan);
  for (const each of [...results.parts, ...results.contrasts]) {
    each.role = "exploratory";
    if (each.test.ok) delete each.test.confirmatory;
  }
  for (const choice of results.choices) {
    choice.role = "exploratory";
    for (const test of mainChoiceTests(choice)) if (test.ok) delete test.confirmatory;
  }
  return { analysed, ...results };
}
