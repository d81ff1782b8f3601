import type { ComponentType, ReactNode } from "react";
import type { StimulusView } from "#lib/core/stimuli/registry.ts";
import { Picture } from "./picture.tsx";
import type { StimulusProps } from "./stimulus-props.ts";

/** By a view's kind. One that is imported on demand is loaded only by the studies that have it. */
const VIEWS: { [Kind in StimulusView["kind"]]: () => Promise<ComponentType<StimulusProps<Kind>>> } = {
  picture: async () => Picture,
  panels: async () => (await import("./panels.tsx")).Panels,
  video: async () => (await import("./video.tsx")).Video,
  prose: async () => (await import("./passage.tsx")).Passage,
  frames: async () => (await import("./frames.tsx")).Frames,
  clips: async () => (await import("./clips.tsx")).Clips,
};

const loaded = new Map<string, ComponentType<StimulusProps>>();
let OnRequest: typeof import("./on-request.tsx").OnRequest;

export async function loadStimulus({ kind, onRequest }: StimulusView): Promise<void> {
  loaded.set(kind, (await VIEWS[kind]()) as ComponentType<StimulusProps>);
  if (onRequest) ({ OnRequest } = await import("./on-request.tsx"));
}

export function Stimulus(props: StimulusProps): ReactNode {
  const { kind, caption, onRequest } = props.stimulus;
  const View = loaded.get(kind) as ComponentType<StimulusProps>;
  const figure = (
    <figure className="stimulus" data-kind={kind}>
      {caption && <figcaption>{caption}</figcaption>}
      <View {...props} />
    </figure>
  );
  return onRequest && props.screen ? (
    <OnRequest label={onRequest} {...props.screen}>
      {figure}
    </OnRequest>
  ) : (
    figure
  );
}
