import { mapPanels } from "../panels/map-panels.ts";
import type { Cut, StoredPanels } from "../panels/stored-panels.ts";
import { type PlannedStimulus, readableOf, type Stimulus } from "../registry.ts";
import type { Wording } from "./wording.ts";

function rewordPanels(stored: StoredPanels, wording: Wording): StoredPanels {
  const panels = mapPanels<Cut, Cut>(stored.panels, {
    words: (text) => wording.say(text, "seen"),
    image: (cut) => ({ ...cut, alt: stored.alt ? cut.alt : wording.say(cut.alt, "heard") }),
  });
  return { ...stored, panels };
}

function readOut({ panels }: StoredPanels): string {
  const texts: string[] = [];
  mapPanels(panels, {
    words(text) {
      texts.push(text);
      return text;
    },
    image: ({ alt }) => texts.push(alt),
  });
  return texts.filter(Boolean).join("\n");
}

/** Replaces what was generated. What the researcher wrote stays: an `alt`, and the captions of `ownLegend`. */
export function rewordStimulus(
  stimulus: Stimulus,
  { planned, wording, ownLegend }: { planned: PlannedStimulus; wording: Wording; ownLegend?: string[] },
): Stimulus {
  const { kind } = stimulus.origin;
  if ((kind !== "explanation" && kind !== "board") || !("alt" in stimulus)) return stimulus;
  const readable = readableOf(stimulus);
  const panels = readable.panels && rewordPanels(readable.panels, wording);
  const legend = readable.legend?.map((entry) => {
    const caption = ownLegend?.includes(entry.caption) ? entry.caption : wording.say(entry.caption, "name");
    return caption === entry.caption ? entry : { ...entry, caption, replaced: entry.caption };
  });
  const altOf = (): string => {
    if (kind === "explanation" && "alt" in planned && planned.alt) return stimulus.alt;
    if (!panels) return wording.say(stimulus.alt, "heard");
    // The figure says what its panels do in other words, which would all need replacing too.
    return wording.isReplacing ? readOut(panels) : stimulus.alt;
  };
  return { ...stimulus, panels, legend, alt: altOf() } as Stimulus;
}
