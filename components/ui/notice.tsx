"use client";

import { type ReactNode, useEffect, useState } from "react";

export type Tone = "info" | "success" | "warning" | "danger";

const ERROR_SHOWN = "xrl-error-shown";

/** A success speaks of the last thing done, so it goes once anything else on the page is tried or fails. */
const ENDS_OF_SUCCESS = [ERROR_SHOWN, "submit", "invalid"];

export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  const [isStale, setStale] = useState(false);
  useEffect(() => {
    if (tone === "danger") document.dispatchEvent(new Event(ERROR_SHOWN));
    if (tone !== "success") return;
    const listening = new AbortController();
    for (const name of ENDS_OF_SUCCESS)
      document.addEventListener(name, () => setStale(true), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [tone]);
  if (isStale && tone === "success") return null;
  return (
    <div className="notice" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
      {children}
    </div>
  );
}
