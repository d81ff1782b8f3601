import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { fill } from "../participant-ui/fill.ts";
import { useStrings } from "../participant-ui/wording-context.ts";
import { PanelsMarkup } from "./panels-markup.tsx";
import type { StimulusProps } from "./stimulus-props.ts";
import { usePlayback } from "./use-playback.ts";

const STYLES = `
.clips { --board: var(--shown, var(--ratio) * max(16rem, min(34rem, 100vh - 20rem))); display: grid; gap: 0.25rem; justify-self: center; min-inline-size: 0; inline-size: min(100%, max(21rem, var(--board))); }
.clips canvas { justify-self: center; inline-size: min(100%, var(--board)); block-size: auto; background: var(--page); }
.clips > img { display: none; }
.clips > p { display: flex; flex-wrap: wrap; gap: 0 1rem; justify-content: space-between; margin: 0; font-size: 0.9375rem; font-variant-numeric: tabular-nums; }
.clips > p > span { color: var(--muted); }
.clips input { inline-size: 100%; block-size: 2rem; margin: 0; padding: 0; accent-color: var(--accent); cursor: pointer; touch-action: pan-y; }
.clips-buttons { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0.375rem; }
.clips-buttons button { display: grid; place-content: center; justify-items: center; min-block-size: 2.75rem; padding: 0.25rem 0.125rem; border: 1px solid #7b8696; border-radius: 0.5rem; background: #fff; color: inherit; font: inherit; font-size: 0.875rem; font-weight: 600; line-height: 1.2; overflow-wrap: anywhere; cursor: pointer; touch-action: manipulation; }
.clips-buttons button:first-child { border-color: var(--accent); background: var(--accent); color: #fff; }
.clips-buttons button[aria-disabled="true"] { opacity: 0.5; cursor: default; }
.clips-buttons svg { inline-size: 1.25rem; block-size: 1.25rem; fill: currentColor; }
.clips:dir(rtl) .clips-step svg { scale: -1 1; }
`;

const ICONS = {
  play: "M7 4v16l13-8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  replay: "M12 5V1L6 6l6 5V7.5a5.75 5.75 0 1 1-5.75 5.75h-2.5A8.25 8.25 0 1 0 12 5z",
  back: "M5 5h3v14H5zM19 5v14l-10-7z",
  forward: "M16 5h3v14h-3zM5 5v14l10-7z",
};

type ControlProps = { icon: keyof typeof ICONS; label: string; isOff: boolean; onPress(): void };

/** It is never `disabled`, which would lose the focus. */
function Control({ icon, label, isOff, onPress }: ControlProps): ReactNode {
  return (
    <button
      type="button"
      className={icon === "back" || icon === "forward" ? "clips-step" : undefined}
      data-repeats
      aria-disabled={isOff}
      onClick={() => isOff || onPress()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {label}
    </button>
  );
}

/** Plays an animation by copying one frame at a time from its sheets. */
export function Clips({ stimulus, screen }: StimulusProps<"clips">): ReactNode {
  const { urls, width, height, shownWidth, columns, perSheet, lengths, perSecond, alt, caption, mustWatch } =
    stimulus;
  const strings = useStrings();
  const canvas = useRef<HTMLCanvasElement>(null);
  const sheets = useRef(new Map<number, HTMLImageElement>());
  const [isReady, setReady] = useState(false);
  const isHeldBack = mustWatch === true && screen?.hasDone("end") === false;
  const playback = usePlayback({ lengths, perSecond, isHeldBack, onEvent: screen?.onEvent });
  const { frame, last, clip, frameInClip, isPlaying } = playback;

  useLayoutEffect(() => {
    const [index, place] = [Math.floor(frame / perSheet), frame % perSheet];
    const sheet = isReady && sheets.current.get(index);
    if (!sheet) return;
    const [x, y] = [(place % columns) * width, Math.floor(place / columns) * height];
    canvas.current?.getContext("2d")?.drawImage(sheet, x, y, width, height, 0, 0, width, height);
    // Only to spare a stutter: drawing decodes a sheet in any case.
    if (place === 0)
      sheets.current
        .get(index + 1)
        ?.decode()
        .catch(() => {});
  }, [frame, isReady, columns, perSheet, width, height]);

  const startUnasked = useEffectEvent(() => {
    const isAlone = canvas.current?.closest(".stimuli")?.querySelectorAll(".clips").length === 1;
    const isUntouched = screen && !(["play", "step", "seek"] as const).some(screen.hasDone);
    if (isAlone && isUntouched && !matchMedia("(prefers-reduced-motion: reduce)").matches) playback.play();
  });
  useEffect(() => {
    if (!isReady || !canvas.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ intersectionRatio }) => intersectionRatio >= 0.75) && startUnasked(),
      { threshold: 0.75 },
    );
    observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [isReady]);

  const whichClip = lengths.length > 1 && fill(strings.clip, { number: clip + 1, count: lengths.length });
  const whichFrame = fill(strings.clipFrame, { number: frameInClip + 1, count: lengths[clip] });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would pass for one of the screen's questions
    <div
      className="clips"
      role="group"
      aria-label={caption ?? strings.animation}
      style={{
        ["--ratio" as string]: width / height,
        ["--shown" as string]: shownWidth && `${shownWidth}px`,
      }}
    >
      <style href="clips" precedence="question">
        {STYLES}
      </style>
      {[...urls.entries()].map(([index, url]) => (
        <img
          key={index}
          src={url}
          alt=""
          onLoad={({ currentTarget }) => {
            if (sheets.current.set(index, currentTarget).size < urls.length) return;
            setReady(true);
            screen?.onShown(true);
          }}
        />
      ))}
      <canvas ref={canvas} width={width} height={height} role="img" aria-label={alt} />
      <p aria-live={isPlaying ? "off" : "polite"} aria-atomic="true">
        {whichClip && <strong>{whichClip}</strong>} <span>{isReady ? whichFrame : strings.loading}</span>
      </p>
      <input
        type="range"
        max={last}
        value={frame}
        aria-label={strings.clipPosition}
        aria-valuetext={whichClip ? `${whichClip}, ${whichFrame}` : whichFrame}
        onChange={({ target }) => isReady && playback.seek(target.valueAsNumber)}
      />
      <div className="clips-buttons">
        <Control
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? strings.pause : strings.play}
          isOff={!isReady}
          onPress={isPlaying ? playback.pause : playback.play}
        />
        <Control icon="replay" label={strings.replay} isOff={!isReady} onPress={playback.replay} />
        <Control
          icon="back"
          label={strings.stepBack}
          isOff={!isReady || frame === 0}
          onPress={() => playback.step(-1)}
        />
        <Control
          icon="forward"
          label={strings.stepForward}
          isOff={!isReady || frame === last}
          onPress={() => playback.step(1)}
        />
      </div>
      {stimulus.html && <PanelsMarkup html={stimulus.html} />}
      {mustWatch && screen && (
        <p className="hint" role="status">
          {isHeldBack ? strings.watchToEnd : strings.watched}
        </p>
      )}
    </div>
  );
}
