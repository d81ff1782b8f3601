import { mediaView } from "../media/view.ts";
import type { StimulusKind } from "../stimulus-kind.ts";
import { clipsSchema, clipsView } from "./clips.ts";
import { type Drawn, fields, type Wanted } from "./fields.ts";

/** What a method draws of a policy. */
export const explanation: StimulusKind<typeof fields, Drawn, typeof clipsSchema, Wanted> = {
  kind: "explanation",
  fields,
  nameOf: ({ policy, start }) => policy && `${policy}-${start}`,
  // On demand, so that serving a study loads no game or method.
  plan: async (...request) => (await import("./plan-explanation.ts")).planExplanation(...request),
  build: async (...request) => (await import("./draw-explanations.ts")).drawExplanations(...request),
  view: {
    schema: clipsSchema,
    of: (drawn) => (drawn.clips ? clipsView(drawn.clips, drawn.alt) : mediaView.of(drawn)),
    media: (drawn) => [drawn, ...(drawn.clips?.sheets ?? []).map((sheet) => ({ ...sheet, alt: drawn.alt }))],
  },
  describe({ game, policy, file, start, method, options }) {
    const listed = Object.entries(options).map(([name, value]) => `, ${name} ${JSON.stringify(value)}`);
    const who = file ? `the agent ${policy} (${file})` : `${game}'s ${policy} policy`;
    return `${method} of ${who}, from start ${start}${listed.join("")}`;
  },
  showsGame: true,
};
