import { median } from "simple-statistics";
import { abandonedBefore } from "#lib/core/flow/status.ts";
import type { Version } from "#lib/core/study/version.ts";
import { db, sqlWithin, type Transaction } from "../db/client.ts";
import type { Participant } from "../db/generated/sqlite/client.ts";
import { findRuleBreakers } from "../participation/apply-rules.ts";
import { loadVersions } from "../versions/load-version.ts";
import { ADVICE, type Advice, type Advised, adviceFor, adviceForOneFailure } from "./advise-payment.ts";

export type Payment = Advised & {
  participantId: string;
  externalId: string | null;
  completionCode: string | null;
  /** The amount and its currency. */
  bonus: string | null;
  /** The link's parameters that the study keeps. */
  parameters: Record<string, string>;
  consentedAt: Date;
  endedAt: Date | null;
  /** This line is all that is left of them. */
  isDeleted: boolean;
};

/** Every real participant of every version, or only one, those to approve first. */
export async function listPayments(
  { studyId, participantId, now = new Date() }: { studyId: string; participantId?: string; now?: Date },
  client: Transaction = db(),
): Promise<Payment[]> {
  const versions = await loadVersions(studyId, sqlWithin(client));
  if (versions.length === 0) return [];
  const abandonedAt = abandonedBefore(versions[versions.length - 1].definition.recruitment, now);
  const participants = await client.participant.findMany({
    where: { studyId, id: participantId, kind: "live" },
    include: { recruitment: true },
    orderBy: { id: "asc" },
  });
  const lenient = await adviseByProlificsRule(client, versions, participants);
  const present = participants.map((participant) => ({
    ...(lenient.get(participant.id) ?? adviceFor(participant, abandonedAt)),
    participantId: participant.id,
    externalId: participant.recruitment?.externalId ?? null,
    completionCode: participant.completionCode,
    bonus: participant.bonus,
    parameters: participant.recruitment?.parameters ?? "{}",
    consentedAt: participant.consentedAt,
    endedAt: participant.endedAt,
    isDeleted: false,
  }));
  const kept = await client.keptPayment.findMany({
    where: { studyId, participantId },
    omit: { studyId: true },
    orderBy: { participantId: "asc" },
  });
  return [...present, ...kept.map((line) => ({ ...line, advice: line.advice as Advice, isDeleted: true }))]
    .map((line) => ({ ...line, parameters: JSON.parse(line.parameters) }))
    .sort(
      (a, b) =>
        ADVICE.indexOf(a.advice) - ADVICE.indexOf(b.advice) || Number(a.consentedAt) - Number(b.consentedAt),
    );
}

/** By id, for those from Prolific who failed a single attention check. */
async function adviseByProlificsRule(
  client: Transaction,
  versions: Version[],
  participants: Participant[],
): Promise<Map<string, Advised>> {
  const advised = new Map<string, Advised>();
  for (const { id: versionId, definition } of versions) {
    const { source, attentionFailuresAllowed } = definition.recruitment;
    if (source !== "prolific" || attentionFailuresAllowed > 0) continue;
    const stopped = participants.filter(
      (participant) => participant.versionId === versionId && participant.outcome === "failedAttention",
    );
    if (stopped.length === 0) continue;
    const failedTwice = await findRuleBreakers(sqlWithin(client), stopped, { failedChecks: 2 });
    const finishers = await client.participant.findMany({
      where: { versionId, kind: "live", outcome: { in: ["completed", "failedAttention"] } },
      select: { consentedAt: true, endedAt: true },
    });
    // The length that the study was listed with is not known here, so a doubt goes to the participant.
    const usualMinutes = median(finishers.map(minutesOf));
    for (const participant of stopped.filter(({ id }) => !failedTwice.has(id)))
      advised.set(participant.id, adviceForOneFailure(Math.max(usualMinutes, minutesOf(participant))));
  }
  return advised;
}

function minutesOf({ consentedAt, endedAt }: Pick<Participant, "consentedAt" | "endedAt">): number {
  return (Number(endedAt) - Number(consentedAt)) / 60_000;
}
