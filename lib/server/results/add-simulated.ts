import { seededRandom } from "#explainers/math/random.ts";
import type { OnProgress } from "#explainers/progress.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import { drawEase, inventParticipant } from "#lib/core/simulation/invent-participant.ts";
import { checkSimulation, type SimulationInput } from "#lib/core/simulation/simulation.ts";
import { plainWriteTransaction } from "../db/client.ts";
import { inTurns } from "../db/in-turns.ts";
import { selectResults } from "./select-results.ts";

/** A transaction holds up every real participant's answer, so each is kept short. */
const ANSWERS_A_COMMIT = 1000;

/** Adds simulated participants to a version, by default the current one, and gives its number. They fill the cells in turn. */
export async function addSimulated({
  studyId,
  version: number,
  onProgress,
  ...input
}: SimulationInput & { studyId: string; version?: number; onProgress?: OnProgress }): Promise<number> {
  const { versions, now } = await selectResults({ studyId, version: number });
  const [version] = versions;
  const simulation = checkSimulation(input, version);
  const cells = version.design.cells;
  const ease = drawEase(version, simulation.seed);
  const prefix = `simulated-${sha256(`${studyId} ${version.number}`).slice(0, 6)}-`;
  const questions = version.screens.reduce((sum, screen) => sum + screen.questions.length, 1);
  const batchSize = Math.ceil(ANSWERS_A_COMMIT / questions);

  const everyone = Array.from({ length: simulation.participants }, (_, index) => index);
  await inTurns(everyone, batchSize, async (batch) => {
    onProgress?.(batch[0] / simulation.participants, "Simulating participants");
    await plainWriteTransaction(async (sql) => {
      // Numbering goes on from the last, so that a second run with one seed adds new people, not copies.
      const [last] = await sql.query<{ id: string }>`
        SELECT "id" FROM "Participant" WHERE "id" > ${`${prefix}000000`} AND "id" <= ${`${prefix}999999`}
        ORDER BY "id" DESC LIMIT 1`;
      const before = Number(last?.id.slice(prefix.length) ?? 0);
      const invented = batch.map((_, offset) => {
        const serial = before + offset;
        const cell = cells[serial % cells.length];
        return inventParticipant({
          id: prefix + String(serial + 1).padStart(6, "0"),
          version,
          place: { cell, arm: Math.floor(serial / cells.length) % cell.arms.length },
          simulation,
          ease,
          random: seededRandom(simulation.seed, "participant", serial),
          now,
        });
      });
      await sql.insert(
        "Participant",
        invented.map(({ participant }) => participant),
      );
      await sql.insert(
        "Answer",
        invented.flatMap(({ answers }) => answers),
      );
      await sql.insert(
        "Code",
        invented.flatMap(({ codes }) => codes),
      );
      await sql.insert(
        "EventLog",
        invented.flatMap(({ logs }) => logs),
      );
    });
  });
  return version.number;
}
