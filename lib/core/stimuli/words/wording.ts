import { numberStyle } from "./number-style.ts";
import { type Clause, clausesOf, mapNumbers, phraseOf, plainForm, RANGE, SLOT, type Use } from "./phrases.ts";

/** A study's `words`. A phrase whose replacement is empty stays as it is. */
export type Words = Record<string, string | null>;

/** `entry` is the key of `words` that matches it, as that is typed. */
export type UsedPhrase = { phrase: string; isSeen: boolean; entry?: string; replacement?: string };

type Setting = { words?: Words; language: string; direction: "ltr" | "rtl" };

function withCapital(text: string, language: string): string {
  return text.replace(/^\p{Ll}/u, (letter) =>
    /^(tr|az)\b/i.test(language) ? letter.toLocaleUpperCase("tr") : letter.toUpperCase(),
  );
}

/** Replaces the phrases of generated texts, and remembers which it has met. */
export class Wording {
  /** A study without `words` is left as it is, numbers included. */
  readonly isReplacing: boolean;
  readonly #language: string;
  readonly #styleNumber: (number: string) => string;
  readonly #entries = new Map<string, Pick<UsedPhrase, "entry" | "replacement">>();
  readonly #used = new Map<string, UsedPhrase>();

  constructor({ words, language, direction }: Setting) {
    this.isReplacing = words !== undefined;
    this.#language = language;
    this.#styleNumber = numberStyle(language, direction);
    for (const [entry, replacement] of Object.entries(words ?? {})) {
      const key = plainForm(entry);
      if (!this.#entries.get(key)?.replacement)
        this.#entries.set(key, { entry, replacement: replacement || undefined });
    }
  }

  /** In the order met, those that are seen first. */
  get phrases(): UsedPhrase[] {
    return [...this.#used.values()].sort((a, b) => Number(b.isSeen) - Number(a.isSeen));
  }

  say(text: string, use: Use): string {
    const said = clausesOf(text, use).map((clause) => this.#sayClause(clause, use));
    return this.isReplacing ? said.join("") : text;
  }

  #sayClause({ text, mark }: Clause, use: Use): string {
    const { phrase, runs } = phraseOf(text);
    const filled = this.#fill(phrase, use, (slot) => runs[slot] && this.#sayRun(runs[slot], use));
    const hasOwnStop = filled !== text && /\p{Sentence_Terminal}$/u.test(filled);
    return filled + (hasOwnStop ? mark.replace(/^[.!?]/, "") : mark);
  }

  #sayRun(run: string, use: Use): string {
    const spans = run.split(", ").map((span) => {
      const ends = span.split(" to ").map((end) => mapNumbers(end, this.#styleNumber));
      return ends.length > 1 ? this.#fill(RANGE, use, (slot) => ends[slot]) : ends[0];
    });
    return spans.join(", ");
  }

  #fill(phrase: string, use: Use, valueAt: (slot: number) => string | undefined): string {
    const pattern = /\p{L}/u.test(phrase) ? this.#replace(phrase, use) : phrase;
    return pattern.replace(SLOT, (typed, slot) => valueAt(slot - 1) ?? typed);
  }

  #replace(phrase: string, use: Use): string {
    const key = plainForm(phrase);
    const used = this.#used.get(key) ?? { phrase: phrase.trim(), isSeen: false, ...this.#entries.get(key) };
    used.isSeen ||= use !== "heard";
    this.#used.set(key, used);
    const { entry = "", replacement } = used;
    if (!replacement) return phrase;
    // A full stop that is typed on both sides is the text's own, which not every use of the phrase has.
    const bare = entry.trimEnd().endsWith(".") ? replacement.replace(/\.$/, "") : replacement;
    return /^\p{Lu}/u.test(phrase) && /^\p{Ll}/u.test(entry.trim())
      ? withCapital(bare, this.#language)
      : bare;
  }
}
