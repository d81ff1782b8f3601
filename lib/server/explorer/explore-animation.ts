import { type AnimatedFormat, animatedFile } from "#explainers/animation/animated-file.ts";
import { drawSheets } from "#explainers/animation/draw-sheets.ts";
import type { Explanation } from "#explainers/core/method.ts";
import type { OnProgress } from "#explainers/progress.ts";
import type { StimulusView } from "#lib/core/stimuli/registry.ts";

export type ExploredAnimation = {
  view: StimulusView & { kind: "clips" };
  /** For each clip, the frame that it was chosen for, counted from 1. */
  marked: (number | null)[];
  /** In base 64. */
  files: Record<AnimatedFormat, string>;
};

/** Only if the option `animate` asks for it, since every frame is drawn three times. */
export async function exploreAnimation(
  explanation: Explanation,
  onProgress: OnProgress,
): Promise<ExploredAnimation | undefined> {
  const animation = explanation.isAnimated ? explanation.animate?.() : undefined;
  if (!animation) return undefined;
  const { layout, sheets } = await drawSheets(animation);
  const urls = sheets.map(({ bytes }) => `data:image/webp;base64,${bytes.toString("base64")}`);
  const encode = async (format: AnimatedFormat, from: number): Promise<string> => {
    const report = (share: number): void => onProgress(from + share / 2, "Drawing the animation");
    return (await animatedFile(animation, format, report)).toString("base64");
  };
  return {
    view: { kind: "clips", urls, ...layout, alt: animation.description },
    marked: animation.clips.map(({ marked }) => (marked === undefined ? null : marked + 1)),
    files: { webp: await encode("webp", 0), gif: await encode("gif", 0.5) },
  };
}
