import type { Effects } from "#lib/core/analysis/power/effects-format.ts";
import { pilotScenario } from "#lib/core/analysis/power/pilot-scenario.ts";
import {
  type SimulatedPower,
  type SimulationOptions,
  simulatePower,
} from "#lib/core/analysis/power/simulate-power.ts";
import { statedScenario } from "#lib/core/analysis/power/stated-scenario.ts";
import type { AnalysisInput } from "#lib/core/analysis/results.ts";
import { openFile } from "#lib/core/exchange/import/open-file.ts";
import { readResponses } from "#lib/core/exchange/import/read-responses.ts";
import type { ScopeRequest } from "#lib/core/records/scope.ts";
import { readUploaded, type UploadedFile } from "../host/uploaded-file.ts";
import { loadResponses } from "./load-responses.ts";
import { selectResults } from "./select-results.ts";

type PilotSource = { scope: ScopeRequest } | { file: UploadedFile; key?: Uint8Array };

export type PowerOrder = SimulationOptions & { measure?: string; from: { effects: Effects } | PilotSource };

async function loadPilot(from: PilotSource): Promise<AnalysisInput> {
  if ("scope" in from) return loadResponses(await selectResults(from.scope));
  const [file, key] = [
    await openFile(readUploaded(from.file)),
    from.key && (await openFile(from.key, "the key")),
  ];
  const { rows, design, plan } = readResponses({ file, key });
  return { rows, design, plan };
}

export async function simulateOrder({ from, measure, ...options }: PowerOrder): Promise<SimulatedPower> {
  return "effects" in from
    ? simulatePower(statedScenario(from.effects), options)
    : simulatePower(pilotScenario(await loadPilot(from), measure).build(), options);
}
