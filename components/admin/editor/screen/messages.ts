import type { VisitView } from "#lib/core/flow/protocol.ts";

/** From the editor to its frame. `place` changes when another screen is chosen, and not when this one is edited. */
export type Showing = { view: VisitView; place: string };

/** From the frame, once it listens. */
export const READY = "xrl-screen-ready";

export function isFrom({ origin, source }: MessageEvent, sender?: Window | null): boolean {
  return origin === location.origin && source === sender;
}
