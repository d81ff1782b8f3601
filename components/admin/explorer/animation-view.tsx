import type { ReactNode } from "react";
import { DEFAULT_STRINGS } from "#lib/core/common/strings.ts";
import type { ExploredAnimation } from "#lib/server/explorer/explore-animation.ts";
import { ClipsPreview } from "../clips-preview.tsx";

export function AnimationView({ animation: { view, marked } }: { animation: ExploredAnimation }): ReactNode {
  const moments = marked.flatMap((frame, clip) => (frame ? `frame ${frame} of clip ${clip + 1}` : []));
  return (
    <>
      {/* Another animation starts afresh. */}
      <ClipsPreview key={`${view.lengths} ${view.urls}`} stimulus={view} strings={DEFAULT_STRINGS} />
      {moments.length > 0 && (
        <p className="muted small">
          The clips were chosen for {moments.join(", ")}. The animation does not mark these.
        </p>
      )}
    </>
  );
}
