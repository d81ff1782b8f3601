import { analyze } from "../../analysis/analyze.ts";
import { fitMixedModel } from "../../analysis/fit-mixed-model.ts";
import type { Analysis, MixedModelResult } from "../../analysis/results.ts";
import { countParticipants } from "../count-participants.ts";
import { thinAnalysis } from "../figures/thin-analysis.ts";
import { type Dropout, listDropouts } from "../list-dropouts.ts";
import { loadResponses } from "../load-responses.ts";
import type { Scope } from "../scope.ts";
import { type Selection, selectResults } from "../select-results.ts";

export type Calculations = { summary: { analysis: Analysis; dropouts: Dropout[] }; model: MixedModelResult };

export type Order = { name: keyof Calculations; scope: Scope };

/** `stamp` is that of the data once the work is done. */
export async function runCalculation({
  name,
  scope,
}: Order): Promise<{ value: Calculations[keyof Calculations]; stamp: string }> {
  const selection = await selectResults(scope);
  const value = name === "model" ? fitMixedModel(await loadResponses(selection)) : await summarise(selection);
  return { value, stamp: (await countParticipants(selection)).stamp };
}

async function summarise(selection: Selection): Promise<Calculations["summary"]> {
  const analysis = analyze(await loadResponses(selection));
  thinAnalysis(analysis);
  return { analysis, dropouts: await listDropouts(selection) };
}
