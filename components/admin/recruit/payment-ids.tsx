"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { CopyField } from "#components/ui/copy-field.tsx";
import { Notice } from "#components/ui/notice.tsx";
import { settleAction } from "#components/ui/settle-action.ts";

type Props = {
  noun: "ids" | "codes";
  /** Changes when someone joins or leaves the group. */
  stamp: string;
  fetchIds(): Promise<string[]>;
};

/** One group's ids, fetched again whenever the group changes and at each Copy: a stale list leaves someone unpaid. */
export function PaymentIds({ noun, stamp, fetchIds }: Props): ReactNode {
  const [shown, setShown] = useState<string[] | { error: string }>();

  async function load(): Promise<string | undefined> {
    const result = await settleAction(fetchIds());
    setShown(result);
    return Array.isArray(result) ? result.join(",") : undefined;
  }
  const reload = useEffectEvent((_stamp: string) => Array.isArray(shown) && void load());
  useEffect(() => void reload(stamp), [stamp]);

  if (Array.isArray(shown))
    return (
      <CopyField
        label={`${shown.length} to paste, separated by commas`}
        value={shown.join(",")}
        renew={load}
      />
    );
  return (
    <>
      {shown && <Notice tone="danger">{shown.error}</Notice>}
      <div>
        <button type="button" className="button small" onClick={load}>
          Show {noun}
        </button>
      </div>
    </>
  );
}
