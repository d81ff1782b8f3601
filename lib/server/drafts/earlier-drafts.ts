import { UserError } from "#explainers/user-error.ts";
import { db, type Transaction } from "../db/client.ts";

const MOST_KEPT = 100;
const MOST_CHANGES = 30;

export type EarlierDraft = {
  number: number;
  savedAt: string;
  /** Unset if it was not saved in the editor, or the researcher has been deleted. */
  savedBy?: string;
  changes: string[];
  isSetAside: boolean;
};

/** Newest first. `limit` is how many are kept. */
export type EarlierDrafts = { drafts: EarlierDraft[]; limit: number };

/** Adds one, and drops those beyond the limit. */
export async function keepDraft(
  tx: Transaction,
  draft: {
    studyId: string;
    source: string;
    changes: string[];
    userId?: string;
    savedAt: Date;
    isSetAside?: boolean;
  },
): Promise<void> {
  const { studyId, changes } = draft;
  const { _max } = await tx.savedDraft.aggregate({ where: { studyId }, _max: { number: true } });
  const number = (_max.number ?? 0) + 1;
  const rest = changes.length - MOST_CHANGES;
  const listed = rest > 1 ? [...changes.slice(0, MOST_CHANGES), `And ${rest} more changes.`] : changes;
  await tx.savedDraft.create({
    data: { ...draft, number, changes: JSON.stringify(listed) },
    select: { number: true },
  });
  if (number > MOST_KEPT)
    await tx.savedDraft.deleteMany({ where: { studyId, number: { lte: number - MOST_KEPT } } });
}

/** Keeps a draft that no save made, such as a template's or the command's, before a save replaces it. */
export async function keepIfMissing(
  tx: Transaction,
  draft: { studyId: string; source: string; savedAt: Date },
): Promise<void> {
  const newest = await tx.savedDraft.findFirst({
    where: { studyId: draft.studyId, isSetAside: false },
    orderBy: { number: "desc" },
    select: { source: true },
  });
  if (newest?.source === draft.source) return;
  await keepDraft(tx, {
    ...draft,
    changes: [newest ? "Changed outside the editor." : "The first draft that was kept."],
  });
}

export async function listEarlierDrafts(studyId: string): Promise<EarlierDrafts> {
  const rows = await db().savedDraft.findMany({
    where: { studyId },
    orderBy: { number: "desc" },
    select: {
      number: true,
      savedAt: true,
      changes: true,
      isSetAside: true,
      user: { select: { name: true } },
    },
  });
  const drafts = rows.map(({ user, savedAt, changes, ...row }) => ({
    ...row,
    savedAt: savedAt.toISOString(),
    savedBy: user?.name,
    changes: JSON.parse(changes),
  }));
  return { drafts, limit: MOST_KEPT };
}

export async function readEarlierDraft(studyId: string, number: string): Promise<{ source: string }> {
  const found =
    /^\d{1,9}$/.test(number) &&
    (await db().savedDraft.findFirst({
      where: { studyId, number: Number(number) },
      select: { source: true },
    }));
  if (!found)
    throw new UserError(`That draft is not among the last ${MOST_KEPT}, which are kept.`, "not-found");
  return found;
}
