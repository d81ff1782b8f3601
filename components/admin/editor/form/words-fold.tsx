import type { ReactNode } from "react";
import { plainForm } from "#lib/core/stimuli/words/phrases.ts";
import type { UsedPhrase } from "#lib/core/stimuli/words/wording.ts";
import { SelectField, TextField } from "./fields.tsx";
import { useForm } from "./form-context.ts";
import { Part } from "./outline.tsx";
import { Group } from "./parts.tsx";

const DIRECTIONS: [string, string][] = [
  ["ltr", "Left to right"],
  ["rtl", "Right to left"],
];

/** `phrases` are those of the last preview, if one was built. */
export function WordsFold({ phrases }: { phrases?: UsedPhrase[] }): ReactNode {
  return (
    <Part
      id="words"
      title="Language and boards"
      gist="The words and size of generated stimuli"
      paths={[["language"], ["direction"], ["boardScale"], ["words"]]}
    >
      <TextField path={["language"]} label="Language" placeholder="en" hint="A tag such as de or pt-BR." />
      <SelectField path={["direction"]} label="Direction" choices={DIRECTIONS} usual="ltr" />
      <TextField
        path={["boardScale"]}
        label="Size of boards"
        kind="number"
        placeholder="1"
        hint="From 1 to 4 times as wide, where the screen has room."
      />
      <p className="muted small">
        {phrases
          ? "An empty field leaves its phrase as it is. {1} and {2} stand for numbers: keep them, in any order."
          : "Build a preview, and every phrase of its stimuli is listed here to be replaced."}
      </p>
      <Phrases phrases={phrases} />
    </Part>
  );
}

function Phrases({ phrases }: { phrases?: UsedPhrase[] }): ReactNode {
  const entries = useForm().file.keys(["words"]);
  const typed = new Map(entries.toReversed().map((entry) => [plainForm(entry), entry]));
  // While a field is emptied and typed in again, its key must keep its spelling.
  const built = new Map(phrases?.map(({ phrase, entry }) => [phrase, entry]));
  const known = new Set(phrases?.map(({ phrase }) => plainForm(phrase)));
  const those = (isSeen: boolean): string[] =>
    (phrases ?? []).filter((each) => each.isSeen === isSeen).map(({ phrase }) => phrase);
  const groups = {
    "Phrases that are seen": those(true),
    "Phrases that are only read aloud": those(false),
    [phrases ? "Phrases that the preview does not have" : "Phrases in the file"]: [...typed.values()].filter(
      (entry) => !known.has(plainForm(entry)),
    ),
  };
  return Object.entries(groups).map(
    ([label, list]) =>
      list.length > 0 && (
        <Group key={label} label={label}>
          {list.map((phrase) => (
            <TextField
              key={phrase}
              path={["words", typed.get(plainForm(phrase)) ?? built.get(phrase) ?? phrase]}
              label={phrase}
            />
          ))}
        </Group>
      ),
  );
}
