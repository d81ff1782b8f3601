import type { Panels } from "../core/panels.ts";
import type { Picture } from "../core/picture.ts";

/** Kept beside the picture and not in it, so that a plugin's altered copy is shown as it was altered. */
const makers = new WeakMap<Picture, () => Panels>();

/** The figure, which is for a paper, and the same as panels, which are for participants. */
export function withPanels(figure: Picture, make: () => Panels): Picture {
  makers.set(figure, make);
  return figure;
}

export function panelsOf(figure: Picture): Panels | undefined {
  return makers.get(figure)?.();
}
