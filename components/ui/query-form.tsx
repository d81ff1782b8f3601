"use client";

import { type ComponentProps, type ReactNode, type SubmitEvent, useState } from "react";
import { Notice } from "./notice.tsx";

/** A form that leads to an address, once the server is known to answer: the browser's error page would lose it. */
export function QueryForm({ children, ...form }: ComponentProps<"form">): ReactNode {
  const [isCutOff, setCutOff] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const target = new URL(event.currentTarget.action);
    const fields = [...new FormData(event.currentTarget, event.nativeEvent.submitter)];
    target.search = String(new URLSearchParams(fields.map(([name, value]) => [name, String(value)])));
    setCutOff(false);
    const reply = await fetch("/api/alive", { cache: "no-store" }).catch(() => undefined);
    if (reply?.ok) location.assign(target);
    else setCutOff(true);
  }

  return (
    <form {...form} onSubmit={submit}>
      {children}
      {isCutOff && (
        <Notice tone="danger">The server could not be reached. Check your connection and try again.</Notice>
      )}
    </form>
  );
}
