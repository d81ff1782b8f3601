import type { ReactNode } from "react";
import type { Exploration } from "#lib/server/explorer/explore.ts";
import { saveFile } from "../../save-file.ts";
import { PanelsMarkup } from "../../stimuli/panels-markup.tsx";
import { CopyField } from "../../ui/copy-field.tsx";
import { AnimationView } from "./animation-view.tsx";
import { Drawn } from "./drawn.tsx";

function imageOf(base64: string, format: string): Blob {
  return new Blob([Uint8Array.from(atob(base64), (mark) => mark.charCodeAt(0))], { type: `image/${format}` });
}

export function ExplanationView({ exploration }: { exploration: Exploration }): ReactNode {
  const {
    title,
    fileStem,
    picture,
    panels,
    animation,
    estimated = [],
    legend,
    downloads,
    command,
  } = exploration;
  const files = {
    svg: () => new Blob([downloads.svg], { type: "image/svg+xml" }),
    png: () => imageOf(downloads.png, "png"),
    ...(animation && {
      gif: () => imageOf(animation.files.gif, "gif"),
      webp: () => imageOf(animation.files.webp, "webp"),
    }),
    json: () => new Blob([downloads.json], { type: "application/json" }),
  };
  return (
    <section className="card stack" aria-label="Explanation">
      <div className="row spread">
        <h2>{title}</h2>
        <div className="row">
          {Object.entries(files).map(([ending, make]) => (
            <button
              key={ending}
              type="button"
              className="button small"
              aria-label={`Download ${ending.toUpperCase()}`}
              onClick={() => saveFile(make(), `${fileStem}.${ending}`)}
            >
              ↓ {ending.toUpperCase()}
            </button>
          ))}
        </div>
      </div>
      {animation && <AnimationView animation={animation} />}
      {estimated.length > 0 && (
        <p className="small">
          <strong>Estimated:</strong> {estimated.join(" ")}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, so the keyboard must reach it */}
      <figure className="explorer-picture" tabIndex={0}>
        <Drawn picture={picture} alt={`${title}. The picture in words follows.`} />
      </figure>
      <ul className="explorer-legend small" aria-label="Legend">
        {legend.map((entry) => (
          <li key={entry.description}>
            <Drawn picture={entry} alt="" />
            {entry.description}
          </li>
        ))}
      </ul>
      {panels && (
        <details>
          <summary>As participants get it</summary>
          <PanelsMarkup html={panels} />
        </details>
      )}
      <details>
        <summary>The picture in words</summary>
        <p className="explorer-words small">{picture.description}</p>
      </details>
      <CopyField label="The same from the command line" value={command} />
    </section>
  );
}
