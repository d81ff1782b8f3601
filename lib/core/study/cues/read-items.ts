import { groupBy } from "../../common/group-by.ts";
import { baseItemOf, type Screen } from "../version.ts";
import { type CueMeter, type Cues, combine, cuesOfText } from "./cue-meter.ts";

/** A screen, with the cues of all that its item has shown by then, and of each of its sides. */
export type Seen = { screen: Screen; fold: string; cues: Cues; sides: Cues[] };

/** With fewer starts than this, they are not what makes items differ. */
const LEAST_STARTS = 4;

function startOf({ stimuli }: Screen): string | undefined {
  return stimuli.flatMap(({ origin }) => ("start" in origin ? `${origin.game} ${origin.start}` : []))[0];
}

/** The screens of one step. */
export async function readItems(screens: Screen[], meter: CueMeter): Promise<Seen[]> {
  const startOfBase = new Map(
    screens.flatMap((screen) => (startOf(screen) ? [[baseItemOf(screen), startOf(screen)]] : [])),
  );
  const byStart = new Set(startOfBase.values()).size >= LEAST_STARTS;
  const seen: Seen[] = [];
  for (const stages of groupBy(screens, ({ item }) => item).values()) {
    const shown = new Map<string, Cues>();
    for (const screen of stages) {
      const own: Cues[] = [];
      for (const [place, stimulus] of screen.stimuli.entries()) {
        own.push(await meter.measure(stimulus));
        shown.set(stimulus.name ?? JSON.stringify(stimulus.origin), own[place]);
      }
      const base = baseItemOf(screen);
      seen.push({
        screen,
        fold: (byStart && startOfBase.get(base)) || base,
        cues: combine([cuesOfText(screen.html), ...shown.values()]),
        sides: own.slice(0, screen.paired ? 2 : (screen.sides ?? 0)),
      });
    }
  }
  return seen;
}
