import type { Random } from "#explainers/math/random.ts";
import type { StimulusEvent } from "../common/activity.ts";
import { isAnimation, isVideo, mediaOf } from "../stimuli/registry.ts";
import type { Screen } from "../study/version.ts";

type Done = Omit<StimulusEvent, "atMs">;

/** What a simulated participant does with a screen's stimuli: more, the higher their `mood`. */
export function inventEvents(
  { stimuli, budget = stimuli.length, questions }: Screen,
  { responseMs, mood, random }: { responseMs: number; mood: number; random: Random },
): StimulusEvent[] {
  const feelsLike = (): boolean => random.next() < mood;
  const sometimes = (what: () => Done[]): Done[] => [0, 1, 2].flatMap(() => (feelsLike() ? what() : []));
  const watchesPictures = questions.some(({ tally }) => tally);
  let opened = 0;
  const done = stimuli.flatMap((shown, stimulus): Done[] => {
    if (shown.inQuestion || (shown.onRequest && (opened >= budget || !feelsLike()))) return [];
    const did = (action: Done["action"], value?: number): Done => ({ action, stimulus, value });
    const opening = shown.onRequest ? [did("open")] : [];
    opened += opening.length;
    const { length: pictures } = mediaOf(shown);
    if (isAnimation(shown)) {
      const pausing = sometimes(() => [did("pause"), did("step"), did("play")]);
      const again = feelsLike() ? [did("replay"), did("play", 0), did("end")] : [];
      return [...opening, did("play", 0), ...pausing, did("end"), ...again];
    }
    if (isVideo(shown))
      return [...opening, did("play", 0), ...sometimes(() => [did("pause"), did("play")]), did("end")];
    if (pictures > 1) return [...opening, ...sometimes(() => [did("slide", 1 + random.below(pictures))])];
    return [
      ...opening,
      ...(pictures > 0 && watchesPictures ? sometimes(() => [did("enlarge"), did("close")]) : []),
    ];
  });
  const all: Done[] = done.length > 0 ? [...done, { action: "leave" }] : [];
  return all.map((event, index) => ({ ...event, atMs: Math.round((responseMs * (index + 1)) / all.length) }));
}
