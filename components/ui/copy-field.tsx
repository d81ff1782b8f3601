"use client";

import { type ReactNode, useId, useRef, useState } from "react";

interface Props {
  label: string;
  value: string;
  /** For a value that can go stale: gives the present one, or nothing if that cannot be had. */
  renew?(): Promise<string | undefined>;
}

export function CopyField({ label, value, renew }: Props): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; isCopied: boolean }>();

  async function copy(): Promise<void> {
    setOutcome(undefined);
    const text = renew ? await renew() : value;
    if (text === undefined || !input.current) return;
    input.current.value = text;
    input.current.select();
    // Over plain HTTP, other than on localhost, there is no clipboard API. A browser may also refuse after a wait.
    const isCopied = navigator.clipboard
      ? await navigator.clipboard.writeText(text).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    setOutcome({ text, isCopied });
  }

  const current = outcome?.text === value ? outcome : undefined;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="copy-field">
        <input id={id} ref={input} value={value} readOnly />
        <button type="button" className="button" aria-live="polite" onClick={copy}>
          {current?.isCopied ? "Copied" : "Copy"}
        </button>
      </div>
      {current?.isCopied === false && (
        <p role="alert" className="small">
          The browser did not allow that. The text is selected: copy it with Ctrl+C or ⌘C.
        </p>
      )}
    </div>
  );
}
