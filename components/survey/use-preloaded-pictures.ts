import { useEffect } from "react";
import { picturesIn } from "#lib/core/flow/pictures-in.ts";
import type { ScreenView, SessionView } from "#lib/core/flow/protocol.ts";

/** Fetches every picture ahead, in the order needed, so that no screen waits and the study goes on offline. */
export function usePreloadedPictures({ legend, guides, progress }: SessionView, screens: ScreenView[]): void {
  useEffect(() => {
    const ahead = screens
      .slice(progress)
      .map((screen) => [screen.stimuli, screen, guides[screen.guide ?? -1]]);
    const urls = new Set(picturesIn([legend, ahead]));
    // Held here so that the browser keeps them in memory.
    const pictures: HTMLImageElement[] = [];
    let isWanted = true;
    const queue = urls.values();
    const loadNext = (): void => {
      const url = isWanted && queue.next().value;
      if (url) pictures.push(Object.assign(new Image(), { onload: loadNext, onerror: loadNext, src: url }));
    };
    // Two at a time leaves connections free for answers.
    loadNext();
    loadNext();
    return () => {
      isWanted = false;
      pictures.length = 0;
    };
  }, [screens, legend, guides, progress]);
}
