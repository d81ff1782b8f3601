import { panelsView } from "../panels/view.ts";
import { writePanels } from "../panels/write-panels.ts";
import type { StimulusKind } from "../stimulus-kind.ts";
import { clipsSchema, clipsView } from "./clips.ts";
import { type Drawn, fields } from "./fields.ts";

/** What a method draws of a policy. */
export const explanation: StimulusKind<typeof fields, Drawn, typeof clipsSchema> = {
  kind: "explanation",
  fields,
  nameOf: ({ policy, start }) => policy && `${policy}-${start}`,
  view: {
    schema: clipsSchema,
    of: (drawn) =>
      drawn.clips
        ? { ...clipsView(drawn.clips, drawn.alt), html: drawn.panels && writePanels(drawn.panels) }
        : panelsView(drawn),
    media: (drawn) => [drawn, ...(drawn.clips?.sheets ?? []).map((sheet) => ({ ...sheet, alt: drawn.alt }))],
  },
  describe({ game, policy, file, start, method, options }) {
    const listed = Object.entries(options).map(([name, value]) => `, ${name} ${JSON.stringify(value)}`);
    const who = file ? `the agent ${policy} (${file})` : `${game}'s ${policy} policy`;
    return `${method} of ${who}, from start ${start}${listed.join("")}`;
  },
  showsGame: true,
};
