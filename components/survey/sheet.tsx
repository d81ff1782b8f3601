import type { ReactNode } from "react";
import type { ScreenView } from "#lib/core/flow/protocol.ts";
import { fill } from "../participant-ui/fill.ts";
import { useStrings } from "../participant-ui/wording-context.ts";

type Props = { screens: ScreenView[]; position: number; children: ReactNode };

/** What a screen stands on, with how far the participant has come. */
export function Sheet({ screens, position, children }: Props): ReactNode {
  const steps = screens.length;
  return (
    <main className={screens[position].stimuli.length > 0 ? "sheet wide" : "sheet"}>
      <label className="progress">
        <span>{fill(useStrings().progress, { step: position + 1, steps })}</span>
        <progress value={position} max={steps} />
      </label>
      {children}
    </main>
  );
}
