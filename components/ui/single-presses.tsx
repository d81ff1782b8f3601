"use client";

import { useEffect } from "react";

const ACTING_BUTTONS = "button[type=submit], dialog button";

/** Drops the second click of a double click, and the repeats of a held Enter, where they would act a second time. */
export function SinglePresses(): null {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const drop = (event: Event, where: string): void => {
      if (!(event.target instanceof Element && event.target.closest(where))) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("click", (event) => event.detail > 1 && drop(event, ACTING_BUTTONS), options);
    addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && drop(event, `${ACTING_BUTTONS}, input`),
      options,
    );
    return () => listening.abort();
  }, []);
  return null;
}
