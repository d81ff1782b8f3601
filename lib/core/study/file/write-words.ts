import { stringify } from "yaml";
import { plainForm } from "../../stimuli/words/phrases.ts";
import type { UsedPhrase, Words } from "../../stimuli/words/wording.ts";

const QUOTED = { defaultStringType: "QUOTE_DOUBLE", lineWidth: 0, doubleQuotedAsJSON: true } as const;

/** A study file's `words`, to paste in. Replacements that match nothing are kept, so that pasting loses none. */
export function writeWords(used: UsedPhrase[], words: Words = {}): string {
  const known = new Set(used.map(({ phrase }) => plainForm(phrase)));
  const pairsOf = (isSeen: boolean): (string | null)[][] =>
    used
      .filter((each) => each.isSeen === isSeen)
      .map(({ phrase, entry, replacement }) => (replacement ? [entry ?? phrase, replacement] : [phrase, ""]));
  const groups = {
    Seen: pairsOf(true),
    "Only read aloud, by screen readers": pairsOf(false),
    "In no stimulus": Object.entries(words).filter(([entry, text]) => text && !known.has(plainForm(entry))),
  };
  const lines = Object.entries(groups).flatMap(([title, pairs]) => {
    const block = stringify(new Map(pairs.map(([phrase, text]) => [phrase, text])), QUOTED);
    return pairs.length > 0 ? [`# ${title}`, ...block.trimEnd().split("\n")] : [];
  });
  return lines.length > 0 ? ["words:", ...lines].join("\n  ") : "words: {}";
}
