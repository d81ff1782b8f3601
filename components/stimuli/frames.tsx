import { type ReactNode, useRef, useState } from "react";
import { fill } from "../participant-ui/fill.ts";
import { useStrings } from "../participant-ui/wording-context.ts";
import type { StimulusProps } from "./stimulus-props.ts";

/** A frame is as large as a lone picture, which another condition may show. So the slider stands above it, in sight. */
const STYLES = `
.frames { display: grid; order: 1; }
.frames img { grid-area: 1 / 1; inline-size: 100%; block-size: auto; max-block-size: max(44rem, 100vh - 13rem); object-fit: contain; }
.frames img[aria-hidden="true"] { visibility: hidden; }
.frames-slider { inline-size: 100%; block-size: 2.75rem; margin: 0; accent-color: var(--accent); cursor: pointer; touch-action: pan-y; }
`;

/** All the frames lie on top of each other, so that sliding never waits for one. */
export function Frames({
  stimulus: { urls, width, height, alt, labels, caption },
  screen,
}: StimulusProps<"frames">): ReactNode {
  const strings = useStrings();
  const [frame, setFrame] = useState(0);
  const loaded = useRef(new Set<number>());
  const end = frame === 0 ? labels?.[0] : frame === urls.length - 1 && labels?.[1];
  const place = fill(strings.frame, { number: frame + 1, count: urls.length });
  return (
    <>
      <style href="frames" precedence="question">
        {STYLES}
      </style>
      <div className="frames">
        {[...urls.entries()].map(([index, url]) => (
          <img
            key={index}
            src={url}
            alt={alt}
            width={width}
            height={height}
            aria-hidden={index !== frame}
            onLoad={() => screen?.onShown(loaded.current.add(index).size === urls.length)}
          />
        ))}
      </div>
      <input
        type="range"
        className="frames-slider"
        max={urls.length - 1}
        value={frame}
        aria-label={caption ?? labels?.join(" – ") ?? place}
        aria-valuetext={end ? `${place}: ${end}` : place}
        onChange={({ target: { valueAsNumber } }) => {
          setFrame(valueAsNumber);
          screen?.onEvent("slide", valueAsNumber + 1);
        }}
      />
      <p className="scale-ends hint" aria-hidden="true">
        <span>{labels?.[0] ?? place}</span>
        <span>{labels?.[1]}</span>
      </p>
    </>
  );
}
