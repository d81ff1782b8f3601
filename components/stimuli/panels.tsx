import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useStrings } from "../participant-ui/wording-context.ts";
import { PanelsMarkup } from "./panels-markup.tsx";
import type { StimulusProps } from "./stimulus-props.ts";

/** Enlarges in place, so that the question is never covered. */
export function Panels({ stimulus: { html }, screen }: StimulusProps<"panels">): ReactNode {
  const strings = useStrings();
  const holder = useRef<HTMLDivElement>(null);
  const [isEnlarged, setEnlarged] = useState(false);
  const onShown = useEffectEvent(() => screen?.onShown(true));
  useEffect(() => {
    // They all show one sheet.
    const picture = holder.current?.querySelector("img");
    if (!picture || picture.naturalWidth > 0) return onShown();
    const onLoad = (): void => onShown();
    picture.addEventListener("load", onLoad);
    return () => picture.removeEventListener("load", onLoad);
  }, []);
  const toggle = (): void => {
    screen?.onEvent(isEnlarged ? "close" : "enlarge");
    setEnlarged(!isEnlarged);
  };
  return (
    <div ref={holder} className="zoomable" data-enlarged={isEnlarged || undefined}>
      <button type="button" className="enlarge" data-repeats onClick={toggle}>
        {isEnlarged ? strings.shrink : strings.enlarge}
      </button>
      <PanelsMarkup html={html} />
    </div>
  );
}
