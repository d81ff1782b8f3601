import { analyze } from "#lib/core/analysis/analyze.ts";
import { fitMixedModel } from "#lib/core/analysis/fit-mixed-model.ts";
import type { Analysis, MixedModelResult } from "#lib/core/analysis/results.ts";
import { assessAgreement, warnOfMissingCodes } from "#lib/core/coding/assess-agreement.ts";
import type { Scope } from "#lib/core/records/scope.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import type { Dropout } from "#lib/core/report/figures/dropout-figure.ts";
import { thinAnalysis } from "#lib/core/report/figures/thin-analysis.ts";
import { countParticipants } from "./count-participants.ts";
import { listDropouts } from "./list-dropouts.ts";
import { reloadResponses } from "./load-responses.ts";
import { readWrittenAnswers } from "./read-written-answers.ts";
import { selectResults } from "./select-results.ts";

export type Calculations = { summary: { analysis: Analysis; dropouts: Dropout[] }; model: MixedModelResult };

export type Order = { name: keyof Calculations; scope: Scope; participants?: number };

/** `stamp` is that of the data once the work is done. */
export async function runCalculation({
  name,
  scope,
}: Order): Promise<{ value: Calculations[keyof Calculations]; stamp: string }> {
  const selection = await selectResults(scope);
  const value =
    name === "model" ? fitMixedModel(await reloadResponses(selection)) : await summarise(selection);
  return { value, stamp: (await countParticipants(selection)).stamp };
}

async function summarise(selection: Selection): Promise<Calculations["summary"]> {
  const analysis = analyze(await reloadResponses(selection));
  thinAnalysis(analysis);
  analysis.warnings.push(...warnOfMissingCodes(assessAgreement(await readWrittenAnswers(selection))));
  return { analysis, dropouts: await listDropouts(selection) };
}
