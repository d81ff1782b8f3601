import type { Path } from "../../common/problem.ts";
import { DERIVED_MEASURES } from "../file/analysis-plan.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId } from "./edit-conditions.ts";
import { NEW_STATEMENT, namedIn, renameQuestion, typeAt } from "./edit-questions.ts";
import { listMeasureNames } from "./settle-plan.ts";

const LONGEST_NAME = 48;
const SMALL_WORDS = /^(a|an|the|is|are|was|were|do|does|did|you|your|i|it|of|to|in|this|that|what|how|have)$/;

/** The prompt, cut at a word to fit a chart. */
function nameFrom(prompt: string): string {
  const plain = prompt.replaceAll("{label}", "it").replace(/[.?!:\s]+$/, "");
  const letters = [...plain];
  return letters.length <= LONGEST_NAME
    ? plain
    : `${letters
        .slice(0, LONGEST_NAME)
        .join("")
        .replace(/\s+\S*$/, "")}…`;
}

/** "" if the text has no Latin letters or digits. */
function idFrom(text: string): string {
  const words =
    text
      .normalize("NFD")
      .replace(/\p{M}|['’]/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words
    .filter((word) => !SMALL_WORDS.test(word))
    .slice(0, 3)
    .join("-")
    .slice(0, 30);
}

/** Only while it is as the form added it: once it may have answers, a new id would split its measure. */
function fitId(draft: DraftDocument, named: Path, text: string): void {
  const question = named.slice(0, 4);
  const type = typeAt(draft, question);
  if (!type || type.measured === "confidence") return;
  const { prompt = "", rows = [] } = type.starter as { prompt?: string; rows?: { prompt: string }[] };
  const starters = [prompt, NEW_STATEMENT, ...rows.map((row) => row.prompt)];
  const made = new RegExp(`^${type.schema.shape.type.value}(-\\d+)?$|-row-[\\d-]+$`);
  const id = draft.text([...named, "id"]);
  if (!made.test(id) || !starters.includes(draft.text([...named, "prompt"])) || idFrom(text) === "") return;
  const ids = namedIn(draft, draft.entries(["steps"])).map((each) => draft.text([...each, "id"]));
  const taken = [...DERIVED_MEASURES, ...ids, ...listMeasureNames(draft).values()];
  renameQuestion(draft, named, freeId(idFrom(text), taken));
}

export function nameQuestion(draft: DraftDocument, named: Path, name: string): void {
  fitId(draft, named, name);
  if (name === "") draft.remove([...named, "name"]);
  else draft.set([...named, "name"], name);
}

/** Or a row. Its name follows its wording, until it is given one of its own. */
export function rewordQuestion(draft: DraftDocument, named: Path, prompt: string): void {
  const name = draft.text([...named, "name"]);
  const old = draft.text([...named, "prompt"]);
  if (prompt === old) return;
  if ((name === "" || name === nameFrom(old)) && !draft.has([...named, "rows"]))
    nameQuestion(draft, named, nameFrom(prompt));
  if (prompt === "") draft.remove([...named, "prompt"]);
  else draft.set([...named, "prompt"], prompt);
}

/** By scale: its questions. */
export function scalesOf(draft: DraftDocument): Map<string, Path[]> {
  const scales = new Map<string, Path[]>();
  for (const question of namedIn(draft, draft.entries(["steps"])))
    for (const scale of draft.texts([...question, "scale"]))
      scales.set(scale, [...(scales.get(scale) ?? []), question]);
  return scales;
}

export function renameScale(draft: DraftDocument, from: string, to: string): void {
  for (const question of scalesOf(draft).get(from) ?? []) draft.set([...question, "scale"], to);
}
