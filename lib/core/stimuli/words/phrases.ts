/** A `name` is seen and taken whole. What is only `heard` has long lists, and is cut at commas and brackets too. */
export type Use = "name" | "seen" | "heard";

/** `mark` is the punctuation and space that follow it. */
export type Clause = { text: string; mark: string };

export const SLOT = /\{(\d+)\}/g;
export const RANGE = "{1} to {2}";

/** Digits that touch a letter, as in "x1", are part of a name. */
const NUMBER = String.raw`(?<![\p{L}\d_]|\d[.,])[-−+]?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?(?:e[-+]\d+)?(?![\p{L}\d_]|\.\d)%?`;
const SPAN = `${NUMBER}(?: to ${NUMBER})?`;
/** Such as "2 to 4, 7". A number with a word after it, as in "column 2, 5 steps away", starts a new clause. */
const RUN = String.raw`(?<=\b[Ff]rom )${NUMBER}|${SPAN}(?:, ${SPAN}(?! \p{L}))*`;

const RUNS = new RegExp(RUN, "gu");
const NUMBERS = new RegExp(NUMBER, "gu");
const END = String.raw`(?<![.!?;:])[.!?;:]+(?:\s+|$)|\n\s*`;
/** The first group is passed over. */
const CUTS: Record<Use, RegExp> = {
  name: /()\.$/gu,
  seen: new RegExp(String.raw`(\([^()\n]*\))|${END}`, "gu"),
  heard: new RegExp(String.raw`(${RUN})|${END}|, | ?\(|\) ?`, "gu"),
};

/** Joined again, they are the text. */
export function clausesOf(text: string, use: Use): Clause[] {
  const clauses: Clause[] = [];
  let start = 0;
  for (const { 0: mark, 1: passed, index } of text.matchAll(CUTS[use])) {
    if (passed) continue;
    clauses.push({ text: text.slice(start, index), mark });
    start = index + mark.length;
  }
  return [...clauses, { text: text.slice(start), mark: "" }];
}

/** "Step 3" is "Step {1}", with the run "3". */
export function phraseOf(clause: string): { phrase: string; runs: string[] } {
  const runs: string[] = [];
  return { phrase: clause.replace(RUNS, (run) => `{${runs.push(run)}}`), runs };
}

export function mapNumbers(text: string, change: (number: string) => string): string {
  return text.replace(NUMBERS, change);
}

export function slotsIn(text: string): number[] {
  return Array.from(text.matchAll(SLOT), ([, slot]) => Number(slot));
}

/** The same for every way of typing one phrase. */
export function plainForm(phrase: string): string {
  return phrase
    .normalize("NFC")
    .toLowerCase()
    .replace(/[‘’‚ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, " ")
    .trim()
    .replace(/ ?\.$/, "");
}
