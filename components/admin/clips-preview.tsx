"use client";

import { type ReactNode, useState } from "react";
import type { Wording } from "#lib/core/flow/protocol.ts";
import { WordingContext } from "../participant-ui/wording-context.ts";
import { Clips } from "../stimuli/clips.tsx";
import type { StimulusProps } from "../stimuli/stimulus-props.ts";

type Props = { stimulus: StimulusProps<"clips">["stimulus"]; strings: Wording["strings"] };

/** The participants' player, on a researcher's page. */
export function ClipsPreview({ stimulus, strings }: Props): ReactNode {
  return (
    <WordingContext value={{ strings } as Wording}>
      <div className="stack">
        <Clips stimulus={stimulus} />
      </div>
    </WordingContext>
  );
}

/** A page may list hundreds, so the frames load only when asked for. */
export function FoldedClips(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Play it</summary>
      {isOpen && <ClipsPreview {...props} />}
    </details>
  );
}
