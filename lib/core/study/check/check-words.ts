import { closest } from "fastest-levenshtein";
import { counted } from "../../common/collections.ts";
import { doubt, type Finding, MAX_PROBLEMS, mistake } from "../../common/problem.ts";
import { plainForm, slotsIn } from "../../stimuli/words/phrases.ts";
import type { UsedPhrase } from "../../stimuli/words/wording.ts";
import type { StudyDefinition } from "../file/schema.ts";

const MOST_QUOTED = 3;
const MOST_COMPARED = 200;

const listSlots = (slots: number[]): string => slots.map((slot) => `{${slot}}`).join(", ");

function slotMistake(phrase: string, replacement: string): string | undefined {
  const slots = slotsIn(phrase);
  if (slots.some((slot, index) => slot !== index + 1))
    return "Number the phrase's slots {1}, {2} and so on, in order. Only the replacement may reorder them.";
  const given = [...new Set(slotsIn(replacement))];
  const strays = given.filter((slot) => !slots.includes(slot));
  if (strays.length > 0)
    return `The phrase has no ${listSlots(strays)}, so nothing would be filled in there.`;
  const missing = slots.filter((slot) => !given.includes(slot));
  return missing.length > 0
    ? `The replacement lacks ${listSlots(missing)}, so participants would not get that number.`
    : undefined;
}

/** What can be told before any stimulus is drawn. */
export function* checkWords({ words = {} }: StudyDefinition): Generator<Finding> {
  const earlier = new Map<string, string>();
  for (const [phrase, replacement] of Object.entries(words)) {
    if (!replacement) continue;
    const twin = earlier.get(plainForm(phrase));
    if (twin === undefined) earlier.set(plainForm(phrase), phrase);
    else if (words[twin] !== replacement)
      yield doubt(["words", phrase], `This is the same phrase as "${twin}", whose replacement is used.`);
    const wrong = slotMistake(phrase, replacement);
    if (wrong) yield mistake(["words", phrase], wrong);
  }
}

/** Entries that match nothing, and phrases that have no entry. */
export function* auditWords(
  { words = {}, language }: StudyDefinition,
  used: UsedPhrase[],
): Generator<Finding> {
  const known = new Set(used.map(({ phrase }) => plainForm(phrase)));
  const idle = Object.keys(words).filter((entry) => words[entry] && !known.has(plainForm(entry)));
  const byStart = new Map(used.map(({ phrase }) => [plainForm(phrase).slice(0, MOST_COMPARED), phrase]));
  for (const entry of idle.slice(0, MAX_PROBLEMS)) {
    const nearest = byStart.get(closest(plainForm(entry).slice(0, MOST_COMPARED), [...byStart.keys()]));
    yield doubt(
      ["words", entry],
      `No stimulus has this phrase.${nearest ? ` The nearest is "${nearest}".` : ""}`,
    );
  }
  const left = used.filter(({ replacement }) => !replacement);
  if (left.length === 0 || /^eng?(-|$)/i.test(language)) return;
  const heard = left.filter(({ isSeen }) => !isSeen).length;
  const quoted = left.slice(0, MOST_QUOTED).map(({ phrase }) => `"${phrase}"`);
  yield doubt(
    ["language"],
    `The stimuli have ${counted(left.length, "phrase")} still in English${heard > 0 ? ` (${heard} only read aloud)` : ""}: ${quoted.join(", ")}${left.length > MOST_QUOTED ? " and more" : ""}. ` +
      "Give replacements under `words`. `xrl study words` lists the phrases, as does the editor's form after a preview.",
  );
}
