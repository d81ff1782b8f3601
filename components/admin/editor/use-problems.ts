import { useEffect, useRef, useState } from "react";
import type { Checked } from "#lib/server/drafts/check-draft.ts";
import { callAdmin } from "../call-admin.ts";
import { useConnection } from "../connection.ts";

export const PAUSE_MS = 400;

/** `problems` are those of the last check, which is of the present file only if `isCurrent`. */
export type Check = Checked & { isCurrent: boolean; failure?: string };

/** Checks the file whenever typing pauses or the uploads change. */
export function useProblems({
  route,
  source,
  uploads,
}: {
  route: string;
  source: string;
  uploads: unknown;
}): Check {
  const [last, setLast] = useState<Omit<Check, "isCurrent"> & { source?: string; uploads?: unknown }>({
    problems: [],
  });
  const underWay = useRef<Promise<unknown>>(undefined);
  const { returns } = useConnection();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a check that failed is made again when the connection returns
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      // A long file takes longer to check than a pause lasts, and its checks must not pile up on the server.
      await underWay.current;
      if (!isWanted) return;
      const checking = callAdmin<Checked>("POST", `${route}/check`, { source, describe: true }).catch(
        ({ message }: Error) => ({ problems: [], failure: message }),
      );
      underWay.current = checking;
      const found = await checking;
      if (isWanted) setLast({ ...found, source, uploads });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [route, source, uploads, returns]);
  return { ...last, isCurrent: last.source === source && last.uploads === uploads };
}
