import type { ReactNode } from "react";
import type { ControlView, FieldProps } from "./control-view.ts";
import { Ends, Points } from "./scale.tsx";

// Each row is a question of its own. Where there is room they form a grid under one header; on a phone each stands whole.
const STYLES = `
.matrix-heading { margin: 0 0 0.5rem; font-weight: 600; line-height: 1.35; }
.matrix-labels { display: none; }
.matrix-key { margin-block-end: 0.75rem; }
.question[data-kind="matrix"] legend { font-weight: 400; }
@media (min-width: 48rem) {
  .sheet:not(.wide) :is(.matrix-key, [data-kind="matrix"] .scale-ends) { display: none; }
  .sheet:not(.wide) .matrix-labels { display: flex; gap: 0.375rem; align-items: end; margin-inline-start: 38%; line-height: 1.2; text-align: center; }
  .matrix-labels span { flex: 1; min-inline-size: 0; font-size: 0.875rem; }
  .sheet:not(.wide) [data-kind="matrix"] { padding-block-start: 0.5rem; border-block-start: 1px solid var(--line); }
  .sheet:not(.wide) [data-kind="matrix"] + [data-kind="matrix"] { margin-block-start: -0.75rem; }
  .sheet:not(.wide) [data-kind="matrix"] legend { float: left; inline-size: 38%; margin: 0; padding-inline-end: 1rem; }
  [dir="rtl"] .sheet:not(.wide) [data-kind="matrix"] legend { float: right; }
  .sheet:not(.wide) [data-kind="matrix"] .fault { margin-inline-start: 38%; }
}
`;

function Heading({ control: { heading, labels } }: Pick<FieldProps<"matrix">, "control">): ReactNode {
  if (!heading) return null;
  return (
    <>
      <p className="matrix-heading">{heading}</p>
      {labels.length > 2 && labels.every(Boolean) && (
        <p className="matrix-key hint" aria-hidden="true">
          {labels.map((label, index) => `${index + 1}\u00a0${label}`).join(" · ")}
        </p>
      )}
      <p className="matrix-labels hint" aria-hidden="true">
        {[...labels.entries()].map(([index, label]) => (
          <span key={index}>{label}</span>
        ))}
      </p>
    </>
  );
}

function Row(props: FieldProps<"matrix">): ReactNode {
  return (
    <>
      <style href="matrix" precedence="question">
        {STYLES}
      </style>
      <Points {...props} />
      <Ends labels={props.control.labels} />
    </>
  );
}

export const matrix: ControlView<"matrix"> = { Field: Row, Heading };
