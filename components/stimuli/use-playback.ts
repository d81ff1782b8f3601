import { useEffect, useEffectEvent, useRef, useState } from "react";
import { CLIP_PAUSE_MS, type SheetLayout } from "#explainers/core/animation.ts";
import type { Action } from "#lib/core/common/activity.ts";

type Playback = {
  /** Counted from 0 through all the clips. */
  frame: number;
  last: number;
  clip: number;
  frameInClip: number;
  isPlaying: boolean;
  play(): void;
  pause(): void;
  replay(): void;
  step(by: 1 | -1): void;
  seek(to: number): void;
};

type Setting = Pick<SheetLayout, "lengths" | "perSecond"> & {
  /** No frame may be passed over on the way to the end. */
  isHeldBack: boolean;
  onEvent?(action: Action, seconds: number): void;
};

export function usePlayback({ lengths, perSecond, isHeldBack, onEvent }: Setting): Playback {
  const [frame, setFrame] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  /** `isPlaying` lags by a render, in which a timer or an effect would log a second pause, or go on after one. */
  const isRunning = useRef(false);
  const furthest = useRef(0);
  /** When this frame's time began, so that late timers do not add up. */
  const due = useRef(0);
  const last = lengths.reduce((sum, length) => sum + length, -1);
  let [clip, frameInClip] = [0, frame];
  while (frameInClip >= lengths[clip]) frameInClip -= lengths[clip++];
  const stay = 1000 / perSecond + (frame < last && frameInClip === lengths[clip] - 1 ? CLIP_PAUSE_MS : 0);

  const log = (action: Action, at: number): void =>
    onEvent?.(action, Math.round((1000 * at) / perSecond) / 1000);
  const show = (to: number): void => {
    furthest.current = Math.max(furthest.current, to);
    setFrame(to);
  };
  const run = (isOn: boolean, action: Action, at: number): void => {
    if (isRunning.current === isOn) return;
    isRunning.current = isOn;
    setPlaying(isOn);
    log(action, at);
  };
  const start = (from: number): void => {
    due.current = performance.now();
    show(from);
    run(true, "play", from);
  };
  const pause = (): void => run(false, "pause", frame);
  const replay = (): void => {
    log("replay", frame);
    start(0);
  };

  const advance = useEffectEvent(() => {
    if (!isRunning.current) return;
    // After a stall it goes on from here, and does not race through what was missed.
    due.current = Math.max(due.current + stay, performance.now() - 500 / perSecond);
    if (frame < last) show(frame + 1);
    else run(false, "end", last);
  });
  const stopIfHidden = useEffectEvent(() => document.hidden && pause());
  // biome-ignore lint/correctness/useExhaustiveDependencies: each frame sets the timer for the next
  useEffect(() => {
    if (!isPlaying) return;
    stopIfHidden();
    const timer = setTimeout(() => advance(), due.current + stay - performance.now());
    const follow = (): unknown => stopIfHidden();
    document.addEventListener("visibilitychange", follow);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", follow);
    };
  }, [isPlaying, frame, stay]);

  return {
    frame,
    last,
    clip,
    frameInClip,
    isPlaying,
    play: () => (frame === last && last > 0 ? replay() : start(frame)),
    pause,
    replay,
    step(by) {
      const to = frame + by;
      if (to < 0 || to > last) return;
      pause();
      show(to);
      log("step", to);
      if (to === last) log("end", last);
    },
    seek(wanted) {
      const to = isHeldBack ? Math.min(wanted, furthest.current) : wanted;
      if (to === frame) return;
      pause();
      show(to);
      log("seek", to);
    },
  };
}
