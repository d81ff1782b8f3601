import type { ReactNode } from "react";
import { DEFAULT_STRINGS } from "#lib/core/common/strings.ts";
import { clipsView, describeClips } from "#lib/core/stimuli/explanation/clips.ts";
import { assetUrl } from "#lib/core/stimuli/media/asset-url.ts";
import { writePanels } from "#lib/core/stimuli/panels/write-panels.ts";
import { clipsOf, estimatedIn, kindOf, mediaOf, readableOf } from "#lib/core/stimuli/registry.ts";
import type { Screen } from "#lib/core/study/version.ts";
import { PanelsMarkup } from "../../stimuli/panels-markup.tsx";
import { Badge } from "../../ui/badge.tsx";
import { FoldedClips } from "../clips-preview.tsx";
import { Fold } from "./fold.tsx";
import { StimulusView } from "./stimulus-view.tsx";

export function ScreenCard({
  screen: { item, stage, factors = {}, stimuli, questions },
  condition,
}: {
  screen: Screen;
  condition?: string;
}): ReactNode {
  const key = questions.flatMap(({ id, expected }) => (expected === undefined ? [] : `${expected} (${id})`));
  const levels = Object.entries(factors).map(([factor, level]) => `${factor}: ${level}`);
  return (
    <article className="card stack">
      <div className="row spread">
        <h3>{stage ? `${item}, stage ${stage}` : item}</h3>
        {condition && <Badge tone="info">{condition}</Badge>}
      </div>
      {levels.length > 0 && <p className="muted small">{levels.join(", ")}</p>}
      {key.length > 0 && <p>Right answer: {key.join(", ")}</p>}
      {questions.map(
        ({ id, basis }) =>
          basis && (
            <p key={id} className="muted small">
              {basis}
            </p>
          ),
      )}
      {[...stimuli.entries()].map(([place, stimulus]) => {
        const [first, ...later] = mediaOf(stimulus);
        const clips = clipsOf(stimulus);
        const { panels } = readableOf(stimulus);
        const estimated = estimatedIn(stimulus);
        const about = [
          stimulus.name,
          kindOf(stimulus).describe(stimulus.origin),
          stimulus.onRequest && `on request: ${stimulus.onRequest}`,
        ];
        return (
          <div key={place} className="small">
            {"html" in stimulus && (
              // biome-ignore lint/security/noDangerouslySetInnerHtml: rendered at publishing, with raw HTML escaped
              <div className="stimulus-text" dangerouslySetInnerHTML={{ __html: stimulus.html }} />
            )}
            {panels && !clips ? (
              <PanelsMarkup html={writePanels(panels)} />
            ) : (
              first && <StimulusView stimulus={first} name={item} className="stimulus-view" />
            )}
            {later.length > 0 && !clips && (
              <StimulusView
                stimulus={later[later.length - 1]}
                name={`${item}, last frame`}
                className="stimulus-view"
              />
            )}
            <p className="muted">{about.filter(Boolean).join(" · ")}</p>
            {panels && !clips && (
              <p>
                <a className="button small" href={assetUrl(first.hash)} target="_blank" rel="noreferrer">
                  As one figure
                </a>
              </p>
            )}
            {estimated.length > 0 && (
              <p>
                <strong>Estimated:</strong> {estimated.join(" ")}
              </p>
            )}
            {clips && (
              <>
                <p className="muted">{describeClips(clips)} These are some of its frames.</p>
                <FoldedClips stimulus={clipsView(clips, first.alt)} strings={DEFAULT_STRINGS} />
              </>
            )}
            {first && (
              <Fold summary="Text alternative">
                <p className="written">{first.alt || "There is none. Add `alt` in the study file."}</p>
              </Fold>
            )}
          </div>
        );
      })}
    </article>
  );
}
