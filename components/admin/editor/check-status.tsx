import { type ReactNode, useEffect, useRef } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import { ProblemCounts, ProblemList } from "./problem-list.tsx";
import type { Check } from "./use-problems.ts";

/** The check's counts, which open its list. */
export function CheckStatus({ check, onPick }: { check: Check; onPick(problem: Problem): void }): ReactNode {
  const { problems, failure, isCurrent } = check;
  const list = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const closeOnLeaving = (event: Event): void => {
      if (!list.current?.open) return;
      const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
      if (isEscape) list.current.querySelector("summary")?.focus();
      if (isEscape || !list.current.contains(event.target as Node)) list.current.open = false;
    };
    for (const type of ["pointerdown", "focusin", "keydown"])
      document.addEventListener(type, closeOnLeaving, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const pick = (problem: Problem): void => {
    list.current?.removeAttribute("open");
    onPick(problem);
  };
  return (
    <section className="check-status small" aria-label="Check" aria-busy={!isCurrent}>
      {problems.length > 0 ? (
        <details ref={list}>
          <summary>
            <strong>Check</strong> <ProblemCounts problems={problems} />
          </summary>
          <div className="card">
            <ProblemList problems={problems} onPick={pick} />
          </div>
        </details>
      ) : (
        <p className="verdict">
          <strong>Check</strong>{" "}
          {failure ? (
            <span role="alert">{failure}</span>
          ) : (
            <span className="muted">{isCurrent ? "No mistakes, and no warnings." : "Checking…"}</span>
          )}
        </p>
      )}
    </section>
  );
}
