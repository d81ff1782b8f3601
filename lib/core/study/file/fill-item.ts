import type { Path } from "../../common/problem.ts";
import type { Tree } from "./mend-value.ts";

/** Doubled braces stand for single ones. */
const PLACEHOLDER = /\{\{|\}\}|\{([^{}\n]+)\}/g;
const LONE_PLACEHOLDER = /^\s*\{[^{}\n]+\}\s*$/;
const AS_MARKDOWN = /\|\s*markdown\s*$/i;
const NUMBER = /^-?\d+(\.\d+)?$/;

const MARKDOWN_KEYS = new Set<unknown>(["text", "passage", "feedback"]);
const IDENTIFIER_KEYS = new Set<unknown>(["id", "condition"]);
const NUMBER_KEYS = new Set<unknown>(["credit", "credits"]);

export type Placeholder = { column: string; path: Path };

export type Filling = {
  /** Nothing for a placeholder that is to stay. */
  cellOf(column: string): string | undefined;
  /** Told of each text's length before it is made, and may throw. */
  onGrowth(size: number): void;
  onRepeatedKey(key: string, path: Path): void;
};

function columnIn(inside: string): string {
  return inside.replace(AS_MARKDOWN, "").trim();
}

export function placeholdersIn(value: unknown, path: Path = []): Placeholder[] {
  if (typeof value === "string") {
    return [...value.matchAll(PLACEHOLDER)].flatMap(([, inside]) =>
      inside === undefined ? [] : [{ column: columnIn(inside), path }],
    );
  }
  if (Array.isArray(value)) return value.flatMap((entry, index) => placeholdersIn(entry, [...path, index]));
  return Object.entries(value ?? {}).flatMap(([key, entry]) =>
    [key, entry].flatMap((part) => placeholdersIn(part, [...path, key])),
  );
}

/** A copy of an entry of `items`, with one row's cells in place of its placeholders. */
export function fillItem(entry: Tree, filling: Filling): Tree {
  return fill(entry, [], filling) as Tree;
}

function fill(value: unknown, path: Path, filling: Filling): unknown {
  if (typeof value === "string") return fillValue(value, path, filling);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const entries = value.map((entry, index) => fill(entry, [...path, index], filling));
    // A table's cells must stay under their headings.
    return entries.flatMap((entry) => (entry !== undefined ? [entry] : path.includes("table") ? [""] : []));
  }
  const filled = new Map<string, unknown>();
  for (const [written, entry] of Object.entries(value)) {
    const key = fillText(written, false, filling);
    const child = fill(entry, [...path, written], filling);
    if (child === undefined || (key === "" && written !== "")) continue;
    if (filled.has(key)) filling.onRepeatedKey(key, [...path, written]);
    filled.set(key, child);
  }
  return Object.fromEntries(filled);
}

function fillValue(written: string, path: Path, filling: Filling): string | number | undefined {
  // Elsewhere a key is the researcher's own word, such as a factor called `text`.
  const isOurKey = path.length === 1 || (typeof path.at(-2) === "number" && !path.includes("table"));
  const isMarkdown = isOurKey && MARKDOWN_KEYS.has(path.at(-1));
  const text = fillText(written, isMarkdown, filling);
  const isLone = LONE_PLACEHOLDER.test(written);
  if (isLone && text.trim() === "") return undefined;
  if (path.length === 1 && IDENTIFIER_KEYS.has(path[0])) return asIdentifier(text);
  // As if typed there, so that a key may take either. 007 and 0.50 would lose digits, and stay text.
  const isNumber = NUMBER.test(text) && (String(Number(text)) === text || NUMBER_KEYS.has(path[0]));
  return isLone && isNumber && !isMarkdown ? Number(text) : text;
}

function fillText(written: string, isMarkdown: boolean, { cellOf, onGrowth }: Filling): string {
  return written.replace(PLACEHOLDER, (whole, inside?: string) => {
    if (inside === undefined) return whole[0];
    const cell = cellOf(columnIn(inside));
    if (cell === undefined) return whole;
    const text = isMarkdown && !AS_MARKDOWN.test(inside) ? escapeMarkdown(cell) : cell;
    onGrowth(text.length);
    return text;
  });
}

/** It keeps the cell's lines and paragraphs, and nothing else in it has a meaning. */
function escapeMarkdown(cell: string): string {
  return cell
    .replace(/[!-/:-@[-`{-~]/g, "\\$&")
    .split("\n")
    .map((line) => line.trim())
    .join("  \n");
}

/** "Case 7 (Zoë)" gives case-7-zoe. What has nothing to keep stays, for the schema to refuse. */
export function asIdentifier(text: string): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9][a-z0-9_-]*/g);
  return words?.join("-").slice(0, 60) ?? text;
}
