import { type Entry, fieldOf, identityOf, type Tree } from "./draft-tree.ts";

/** The form's labels, where they are not the key's own words. */
const LABELS = new Map([
  ["count", "How many"],
  ["alt", "Text alternative"],
  ["answer", "Right answer"],
  ["targetPerCell", "Target n for each cell"],
  ["attentionFailuresAllowed", "Failed attention checks allowed"],
  ["when", "Shown only if"],
  ["show", "Shows"],
  ["ask", "Asks"],
  ["analysis", "Planned measures"],
  ["primary", "Primary measure"],
  ["family", "Further confirmatory measures"],
]);

const NOUNS = new Map([
  ["stimuli", "Stimulus"],
  ...[
    "Step",
    "Question",
    "Item",
    "Condition",
    "Stage",
    "Option",
    "Factor",
    "Level",
    "Agent",
    "Measure",
    "Contrast",
    "Side",
    "Row",
  ].map((noun) => [`${noun.toLowerCase()}s`, noun] as const),
]);

/** The way to a value in words, and the key that it stands under. */
export type Place = { names: string[]; key?: string };

export function quoted(text: string, most = 60): string {
  const letters = [...text.trim().replace(/\s+/g, " ")];
  return `“${letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("")}”`;
}

function labelOf(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return LABELS.get(key) ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export function placeOf({ names, key }: Place, entry: Entry, index: number): Place {
  if (entry.key) {
    const { text } = entry.key;
    const isHeading = text === "title" && names.length === 1 && names[0].startsWith("Step ");
    return { names: [...names, isHeading ? "Heading" : labelOf(text)], key: text };
  }
  const noun = NOUNS.get(key ?? "");
  const title =
    ["title", "name", "prompt"].map((field) => fieldOf(entry.tree, field)?.text).find(Boolean) ??
    identityOf(entry);
  const name = `${noun ?? "Entry"} ${title ? quoted(title, 40) : index + 1}`;
  return { names: [...(noun ? names.slice(0, -1) : names), name] };
}

export function nameOf({ names }: Place): string {
  return names.join(" › ") || "The whole file";
}

/** A value in full, a line for each of its fields. */
export function wordsOf(tree: Tree, indent = ""): string {
  if (tree.kind === "text") return tree.text.trimEnd();
  return tree.entries
    .map(({ key, tree: inner }) => {
      const start = indent + (key ? `${labelOf(key.text)}:` : "•");
      const words = wordsOf(inner, `${indent}  `);
      return key && inner.kind !== "text" ? `${start}\n${words}` : `${start} ${words.trimStart()}`;
    })
    .join("\n");
}
