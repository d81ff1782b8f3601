import { Fragment, type ReactNode } from "react";
import type { SessionView } from "#lib/core/flow/protocol.ts";
import { type GivenAt, holds } from "#lib/core/flow/what-comes-next.ts";
import { mergeLegends } from "#lib/core/stimuli/panels/merge-legends.ts";
import type { StimulusView } from "#lib/core/stimuli/registry.ts";
import { Prose } from "../participant-ui/text.tsx";
import { useStrings } from "../participant-ui/wording-context.ts";
import { Stimulus } from "../stimuli/stimulus.tsx";
import type { Journey } from "./engine/journey.ts";

type LegendEntry = NonNullable<StimulusView["legend"]>[number];

/** Of all these stimuli together. If none brings its own, the study's. */
export function legendFor(stimuli: StimulusView[], session: SessionView): LegendEntry[] {
  return stimuli.some(({ legend }) => legend) ? mergeLegends(stimuli) : (session.legend as LegendEntry[]);
}

export function Legend({ entries }: { entries: LegendEntry[] }): ReactNode {
  const strings = useStrings();
  if (entries.length === 0) return null;
  return (
    <ul className="legend" aria-label={strings.legend}>
      {entries.map(({ url, caption }) => (
        <li key={url + caption}>
          <img src={url} alt="" width={22} height={22} />
          <span>{caption}</span>
        </li>
      ))}
    </ul>
  );
}

export function Guide({ title, html, isOpen }: { title: string; html: string; isOpen: boolean }): ReactNode {
  return (
    <details className="help" open={isOpen}>
      <summary>{title}</summary>
      <Prose html={html} />
    </details>
  );
}

/** The instruction pages that the participant has passed, with their pictures. */
export function Instructions({
  session,
  journey: { screens, position },
  givenAt,
}: {
  session: SessionView;
  journey: Journey;
  givenAt: GivenAt;
}): ReactNode {
  const strings = useStrings();
  const pages = screens
    .slice(0, position)
    .filter(({ isInstructions, when }) => isInstructions && holds(when, givenAt));
  if (pages.length === 0) return null;
  return (
    <details className="help">
      <summary>{strings.instructions}</summary>
      {[...pages.entries()].map(([page, { html, stimuli }]) => (
        <Fragment key={page}>
          {page > 0 && <hr />}
          <Prose html={html} />
          {[...stimuli.entries()].map(([place, stimulus]) => (
            <Stimulus key={place} stimulus={stimulus} />
          ))}
        </Fragment>
      ))}
      {pages.some(({ showsLegend }) => showsLegend) && !screens[position].showsLegend && (
        <Legend
          entries={legendFor(
            pages.flatMap(({ stimuli }) => stimuli),
            session,
          )}
        />
      )}
    </details>
  );
}
