import { z } from "zod";
import { type Media, mediaView } from "../media/view.ts";
import type { Readable } from "./stored-panels.ts";
import { writePanels } from "./write-panels.ts";

/** A page of release 0.1.0 knows no `kind`, and shows the figure at `url`. */
export const panelsSchema = mediaView.schema.extend({ kind: z.literal("panels"), html: z.string() });

export function panelsView(
  stimulus: Media & Readable,
): z.output<typeof panelsSchema | typeof mediaView.schema> {
  const figure = mediaView.of(stimulus);
  return stimulus.panels ? { ...figure, kind: "panels", html: writePanels(stimulus.panels) } : figure;
}
