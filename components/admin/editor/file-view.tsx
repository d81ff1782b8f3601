import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { type Text, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Problem } from "#lib/core/common/problem.ts";
import type { Check } from "./use-problems.ts";

const EXTENSIONS = [
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  history(),
  search({ top: true }),
  yaml(),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--accent-dark)", fontWeight: "600" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
      { tag: tags.labelName, color: "var(--warning)" },
    ]),
  ),
  // Tab is left alone, so that the keyboard can leave the editor.
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Study file", tabindex: "0" }),
];

interface Props {
  source: string;
  check: Check;
  /** The cursor moves there whenever this is a new object. */
  place?: Pick<Problem, "line" | "column">;
  onChange(source: string): void;
}

function rangeOf(
  text: Text,
  { line, column }: Pick<Problem, "line" | "column">,
): { from: number; to: number } {
  const { from, to } = text.line(Math.max(1, Math.min(line, text.lines)));
  return { from: Math.min(from + Math.max(0, column - 1), to), to };
}

export default function FileView({ source, check, place, onChange }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const typed = useRef(new Set<string>());
  const report = useEffectEvent((text: string) => {
    if (text === source) return;
    typed.current.add(text);
    onChange(text);
  });
  const firstSource = useRef(source);

  useEffect(() => {
    const listener = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && report(state.doc.toString()),
    );
    const made = new EditorView({
      doc: firstSource.current,
      extensions: [EXTENSIONS, listener],
      parent: holder.current ?? undefined,
    });
    setView(made);
    return () => made.destroy();
  }, []);

  // `source` may be a keystroke behind. Any other, such as a merge, must come in even while the editor has the focus.
  useEffect(() => {
    if (!view) return;
    const isShown = view.state.doc.toString() === source;
    if (!isShown && typed.current.has(source)) return;
    typed.current.clear();
    if (isShown) return;
    const anchor = Math.min(view.state.selection.main.head, source.length);
    // Kept out of its history, since undoing a merge would take the other editor's work out.
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: source },
      selection: { anchor },
      annotations: Transaction.addToHistory.of(false),
    });
  }, [view, source]);

  useEffect(() => {
    if (!view || !check.isCurrent) return;
    const marks = check.problems.map(
      (problem): Diagnostic => ({
        ...rangeOf(view.state.doc, problem),
        severity: problem.severity,
        message: problem.message,
      }),
    );
    view.dispatch(setDiagnostics(view.state, marks));
  }, [view, check.problems, check.isCurrent]);

  useEffect(() => {
    if (!view || !place) return;
    const { from } = rangeOf(view.state.doc, place);
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    view.focus();
  }, [view, place]);

  return <div ref={holder} className="file-view" />;
}
