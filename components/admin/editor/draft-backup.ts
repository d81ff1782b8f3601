import type { Sources } from "#lib/core/study/editing/merge-drafts.ts";
import type { Clash, Side } from "#lib/core/study/editing/merge-trees.ts";

export type Backup = {
  /** The saved draft from which the edits began. */
  base: string;
  source: string;
  /** Saves that got no reply. One may have been stored, and is then no other editor's work. */
  unconfirmed?: string[];
};

/** A merge's clashes, and whose value stands in each. */
export type Dispute = { sources: Sources; clashes: Clash[]; choices: Side[] };

// Each tab keeps its own unsaved edits. The newest are also kept for the next tab, since this one may be closed
// from a page that does not ask first. Storage may be blocked or full, and editing must go on without it.
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readBackup<T extends Backup | Dispute[]>(key: string): T | undefined {
  return attempt(() => JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? ""));
}

export function writeBackup(key: string, backup: Backup | Dispute[]): void {
  attempt(() => {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify(backup));
  });
}

/** Another tab's edits stay. */
export function dropBackup(key: string): void {
  attempt(() => {
    if (localStorage.getItem(key) === sessionStorage.getItem(key)) localStorage.removeItem(key);
    sessionStorage.removeItem(key);
  });
}
