import { seededRandom } from "#explainers/math/random.ts";
import { CueMeter } from "#lib/core/study/cues/cue-meter.ts";
import { findShortcuts } from "#lib/core/study/cues/find-shortcuts.ts";

const AMOUNTS = ["text", "alt", "file-size", "boards", "panels", "count:a", "count:b", "count:c"];
const SYMBOLS = ["a", "b", "c", "d", "e", "f"].map((name) => `symbol:${name}`);

/**
 * Audits made-up measurements: two conditions, two answers that share their starts, and 14 cues that depend on the start and on luck.
 * A `planted` cue also follows the answer in the first condition, but for a share `noise` of items.
 */
export function auditMadeUp({ seed, each, planted = "", noise = 0 }) {
  const random = seededRandom("made-up", seed);
  const seen = [];
  for (let start = 0; start < each; start++) {
    const shared = [...AMOUNTS, ...SYMBOLS].map(() => random.next());
    for (const [key, expected] of ["Left", "Right"].entries()) {
      for (const condition of ["alpha", "beta"]) {
        const cues = new Map(
          [...AMOUNTS, ...SYMBOLS].map((cue, index) => {
            const level = shared[index] + 2 * random.next();
            return [cue, SYMBOLS.includes(cue) ? Number(level > 1.5) : level];
          }),
        );
        if (planted && condition === "alpha") {
          const side = random.next() < noise ? 1 - key : key;
          cues.set(planted, planted.startsWith("symbol:") ? side : side + random.next());
        }
        const question = {
          id: "side",
          type: "choice",
          expected,
          control: { kind: "one", options: ["Left", "Right"] },
        };
        const screen = { step: "task", condition, stimuli: [], questions: [question] };
        seen.push({ screen, fold: String(start), cues, sides: [] });
      }
    }
  }
  return findShortcuts(seen, new CueMeter(new Map()), seed).findings.filter(({ kind }) => kind === "answer");
}
