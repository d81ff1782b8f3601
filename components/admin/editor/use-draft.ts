import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { describeChanges } from "#lib/core/study/editing/describe-changes.ts";
import { chooseAgain, type Merging, mergeDrafts } from "#lib/core/study/editing/merge-drafts.ts";
import type { Side } from "#lib/core/study/editing/merge-trees.ts";
import type { Saving } from "#lib/server/drafts/save-draft.ts";
import { type CallError, callAdmin } from "../call-admin.ts";
import { type Backup, type Dispute, dropBackup, readBackup, writeBackup } from "./draft-backup.ts";

type Texts = Backup & {
  /** Earlier sources, for undoing the form's edits. */
  history: string[];
};

type Status = {
  isSaving?: boolean;
  wasRestored?: boolean;
  error?: string;
  /** What another editor changed, in words, if the last save took it in. */
  takenIn?: string[];
};

export type Draft = Texts &
  Status & {
    isUnsaved: boolean;
    /** Clashes with other editors, which stay until they are dismissed. */
    disputes: Dispute[];
    /** A form's edit can be undone, along with those that continue it. The file's editor has its own history. */
    change(next: (source: string) => string, how: "begun" | "continued" | "typed"): void;
    undo(): void;
    /** Whether the source is now stored. What others saved meanwhile is merged in, and only a clash stops it. */
    save(): Promise<boolean>;
    /** Puts that side's value in the draft. */
    choose(dispute: Dispute, clash: number, side: Side): void;
    /** Forgets the clashes, and what was taken in. */
    dismiss(): void;
    discard(): void;
  };

interface Options {
  saved: string;
  route: string;
  backupKey: string;
  /** Called when another editor's changes have come in. */
  onMerged(renamed: Merging["renamed"]): void;
}

const MAX_UNDO = 50;
const MAX_UNCONFIRMED = 3;
/** Someone may save again between a merge and its saving. */
const MAX_TRIES = 4;

export function useDraft({ saved, route, backupKey, onMerged }: Options): Draft {
  const router = useRouter();
  const [texts, setTexts] = useState<Texts>({ base: saved, source: saved, history: [] });
  // Typing goes on during a save, which must merge with what is there by then.
  const latest = useRef(texts);
  const lastSave = useRef(Promise.resolve(true));
  const [status, setStatus] = useState<Status>({});
  const [disputes, setDisputes] = useState<Dispute[]>([]);
  const { base, source, unconfirmed } = texts;
  const isUnsaved = source !== base;
  const disputesKey = `${backupKey} clashes`;

  // A browser asks before it leaves the page, but not before Next moves to another tab. So edits are kept too.
  useEffect(() => {
    setDisputes(readBackup<Dispute[]>(disputesKey) ?? []);
    const backup = readBackup<Backup>(backupKey);
    if (!backup) return;
    latest.current = { ...backup, history: [] };
    setTexts(latest.current);
    setStatus({ wasRestored: true });
  }, [backupKey, disputesKey]);
  useEffect(() => {
    if (!isUnsaved) return;
    const ask = (event: Event): void => event.preventDefault();
    writeBackup(backupKey, { base, source, unconfirmed });
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  }, [backupKey, base, source, unconfirmed, isUnsaved]);
  useEffect(() => {
    if (!isUnsaved) dropBackup(backupKey);
  }, [backupKey, isUnsaved]);

  function update(changes: Partial<Texts>): void {
    latest.current = { ...latest.current, ...changes };
    setTexts(latest.current);
  }

  const change: Draft["change"] = (next, how) => {
    const now = latest.current;
    const history = {
      begun: [...now.history, now.source].slice(-MAX_UNDO),
      continued: now.history,
      typed: [],
    }[how];
    update({ source: next(now.source), history });
  };

  function keepDisputes(next: Dispute[]): void {
    setDisputes(next);
    if (next.length > 0) writeBackup(disputesKey, next);
    else dropBackup(disputesKey);
  }

  async function send(): Promise<Saving> {
    const { source: sent, base: from, unconfirmed: earlier = [] } = latest.current;
    try {
      const saving = await callAdmin<Saving>("PUT", `${route}/draft`, { source: sent, base: from });
      if (saving.isSaved) update({ base: sent, unconfirmed: undefined });
      return saving;
    } catch (error) {
      if ((error as CallError).status === 0)
        update({ unconfirmed: [...new Set([...earlier, sent])].slice(-MAX_UNCONFIRMED) });
      throw error;
    }
  }

  /** Merges `theirs` into the editor. `words` say what it changed. */
  async function takeIn(theirs: string): Promise<{ words: string[]; hasClashes: boolean }> {
    const sources = { base: latest.current.base, mine: latest.current.source, theirs };
    const { merged, clashes, renamed } = mergeDrafts(sources);
    // Undoing across a merge would take the other editor's work out.
    update({ base: theirs, source: merged, history: [], unconfirmed: undefined });
    onMerged(renamed);
    if (clashes.length > 0) {
      keepDisputes([...disputes, { sources, clashes, choices: clashes.map(() => "mine") }]);
      // If this fails, the browser still has both values.
      await callAdmin("POST", `${route}/earlier-drafts`, { source: sources.mine, base: sources.base }).catch(
        () => {},
      );
    }
    const words = [
      ...describeChanges(sources.base, theirs),
      ...renamed.map(({ from, to }) => `You both used the id “${from}”, so yours is now “${to}”.`),
    ];
    return { words, hasClashes: clashes.length > 0 };
  }

  async function save(): Promise<boolean> {
    if (latest.current.source === latest.current.base) return true;
    setStatus({ isSaving: true });
    let takenIn: string[] | undefined;
    try {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const saving = await send();
        if (saving.isSaved) {
          if (latest.current.source === latest.current.base) dropBackup(backupKey);
          setStatus({ takenIn });
          router.refresh();
          return true;
        }
        if (latest.current.unconfirmed?.includes(saving.theirs)) {
          update({ base: saving.theirs });
          continue;
        }
        const { words, hasClashes } = await takeIn(saving.theirs);
        takenIn = [...(takenIn ?? []), ...words];
        if (hasClashes) {
          setStatus({ takenIn });
          router.refresh();
          return false;
        }
      }
      throw new Error("Others are saving this draft just now. Try again.");
    } catch (error) {
      setStatus({ takenIn, error: `Not saved. ${(error as Error).message}` });
      return false;
    }
  }

  return {
    ...texts,
    ...status,
    error: isUnsaved ? status.error : undefined,
    isUnsaved,
    disputes,
    change,
    undo() {
      const now = latest.current;
      update({ source: now.history.at(-1) ?? now.source, history: now.history.slice(0, -1) });
    },
    save() {
      // One at a time, or a late reply could be merged as if it were the newest draft.
      lastSave.current = lastSave.current.then(save);
      return lastSave.current;
    },
    choose(dispute, clash, side) {
      const choices = dispute.choices.map((old, index) => (index === clash ? side : old));
      change((now) => chooseAgain(now, dispute.sources, dispute.choices, choices), "begun");
      keepDisputes(disputes.map((other) => (other === dispute ? { ...dispute, choices } : other)));
    },
    dismiss() {
      keepDisputes([]);
      setStatus((now) => ({ ...now, takenIn: undefined }));
    },
    discard() {
      update({ base: saved, source: saved, history: [], unconfirmed: undefined });
      keepDisputes([]);
      setStatus({});
    },
  };
}
