import { randomBytes } from "node:crypto";
import { seededRandom } from "#explainers/math/random.ts";
import { UserError } from "#explainers/user-error.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import { newParticipant } from "#lib/core/flow/new-participant.ts";
import { sqlWithin, writeTransaction } from "../db/client.ts";
import { findVersion } from "../versions/load-version.ts";

const PREVIEW_LIFE_MS = 7 * 24 * 60 * 60_000;

/**
 * The path at which a researcher takes a version (0 is the draft's build) as a participant of `cell`.
 * The token is in the fragment, which reaches no log or referrer.
 */
export function startPreview(options: {
  studyId: string;
  number?: number;
  cell?: string;
  arm?: number;
}): Promise<string> {
  const { studyId, number } = options;
  return writeTransaction(async (tx) => {
    const version = await findVersion({ studyId, number }, sqlWithin(tx));
    if (!version) throw new UserError("This version of the study has not been built yet.", "not-found");
    const random = seededRandom(randomBytes(16).toString("hex"));
    const cells = version.design.cells;
    const cell =
      options.cell === undefined ? random.pick(cells) : cells.find(({ id }) => id === options.cell);
    const arm = options.arm ?? random.below(cell?.arms.length ?? 1);
    if (!cell?.arms[arm])
      throw new UserError("This version of the study has no such condition.", "not-found");

    const now = new Date();
    await tx.participant.deleteMany({
      where: {
        studyId,
        kind: "preview",
        markedTestAt: null,
        lastSeenAt: { lt: new Date(now.getTime() - PREVIEW_LIFE_MS) },
      },
    });
    const token = `preview-${randomBytes(16).toString("hex")}`;
    const tokens = { create: { hash: sha256(token), mayWithdraw: true } };
    await tx.participant.create({
      data: { ...newParticipant({ version, kind: "preview", place: { cell, arm }, random, now }), tokens },
    });
    return `/s/${studyId}#${token}`;
  });
}
