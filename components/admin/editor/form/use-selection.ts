import { useEffect, useState } from "react";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";

export const FIRST_PART = "title";

const STEP = "step-";

/** The outline's name for each step. It goes by id, so that a step stays selected as it moves. */
export function stepParts(file: DraftDocument | undefined): string[] {
  const ids = file?.entries(["steps"]).map((step) => file.text([...step, "id"])) ?? [];
  return ids.map((id, index) => STEP + (ids.indexOf(id) === index ? id : `${id}-${index}`));
}

/** `step` is the place of the selected step, if a step is selected. */
export type Selection = {
  part: string;
  step?: number;
  select(part: string): void;
  /** Stays on a step whose id has gone to another. */
  follow(renamed: { from: string; to: string }[]): void;
};

/** It is kept in the address, so that a reload or a link leads back to it. */
export function useSelection(file: DraftDocument | undefined): Selection {
  const [chosen, choose] = useState<{ part: string; step?: number }>({ part: FIRST_PART });
  useEffect(() => {
    const part = new URLSearchParams(location.search).get("part");
    if (part) choose({ part });
  }, []);
  const steps = stepParts(file);
  const found = steps.indexOf(chosen.part);
  // A step that was renamed or removed leaves its place selected.
  const step =
    chosen.part.startsWith(STEP) && steps.length > 0
      ? found >= 0
        ? found
        : Math.min(chosen.step ?? 0, steps.length - 1)
      : undefined;
  const part = step === undefined ? chosen.part : steps[step];
  if (file && (part !== chosen.part || step !== chosen.step)) choose({ part, step });
  return {
    part,
    step,
    follow: (renamed) =>
      choose((now) => {
        const to = renamed.find(({ from }) => STEP + from === now.part)?.to;
        return to ? { ...now, part: STEP + to } : now;
      }),
    select(next) {
      choose({ part: next, step });
      history.replaceState(null, "", `?${new URLSearchParams({ part: next })}`);
    },
  };
}
