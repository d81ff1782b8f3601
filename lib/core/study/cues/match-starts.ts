import { groupBy } from "../../common/group-by.ts";
import { type Finding, mistake } from "../../common/problem.ts";
import { suggest } from "../../common/suggest.ts";
import { rosterOf } from "../../stimuli/agents/roster.ts";
import type { Building } from "../../stimuli/explanation/draw-explanations.ts";
import { buildStimuli } from "../../stimuli/make-stimuli.ts";
import type { FindFile } from "../../stimuli/media/asset.ts";
import { Workbench } from "../../stimuli/workbench.ts";
import type { StudyDefinition } from "../file/schema.ts";
import type { PlannedScreen } from "../plan/plan-stages.ts";
import { type Offsets, planStep } from "../plan/plan-step.ts";
import { CueMeter, type ReadBytes, type RecallFacts } from "./cue-meter.ts";
import { readItems } from "./read-items.ts";

/** How many starts are tried beyond an item's `count`. */
const SPARE_STARTS = 30;
/** Amounts this near, as a share of the larger, are equal. */
const TOLERANCE = 0.05;

/** The cue's value in each condition. */
type Candidate = { offset: number; values: number[] };

function areAlike(a: Candidate, b: Candidate): boolean {
  return a.values.every(
    (value, at) => Math.abs(value - b.values[at]) <= TOLERANCE * Math.max(value, b.values[at]),
  );
}

/** Up to `count` sets with one start of each item. It takes the earliest, and the same start for all where it can. */
function chooseSets([leading, ...others]: Candidate[][], count: number): Candidate[][] {
  const taken = new Set<Candidate>();
  const sets: Candidate[][] = [];
  for (const first of leading) {
    const partners = others.flatMap((pool) => {
      const alike = pool.filter((each) => !taken.has(each) && areAlike(first, each));
      return alike.find(({ offset }) => offset === first.offset) ?? alike[0] ?? [];
    });
    if (partners.length < others.length || sets.length === count) continue;
    for (const partner of partners) taken.add(partner);
    sets.push([first, ...partners]);
  }
  return sets;
}

/** Draws the candidate starts of each item that has `matchOn`, and chooses among them. */
export async function matchStarts(
  definition: StudyDefinition,
  {
    findFile,
    readBytes,
    recallFacts,
    onProgress,
    studio,
  }: { findFile: FindFile; readBytes?: ReadBytes; recallFacts?: RecallFacts } & Building,
): Promise<{ offsets: Offsets; mistakes: Finding[] }> {
  const offsets: Offsets = new Map();
  const mistakes: Finding[] = [];
  for (const [place, step] of definition.steps.entries()) {
    const items = [...(step.items ?? []).entries()];
    const keyOf = (index: number): string => ["steps", place, "items", index].join();
    const matched = items.filter(([, { matchOn }]) => matchOn);
    for (const group of groupBy(matched, ([, { condition }]) => condition).values()) {
      const [[firstIndex, { count, matchOn: cue = "" }]] = group;
      const bench = new Workbench(definition, findFile);
      const roster = rosterOf(bench);
      const planned: { index: number; offset: number; screens: PlannedScreen[] }[] = [];
      const draw = async (): ReturnType<typeof buildStimuli> => {
        await roster.enlist();
        for (const [index] of group) {
          for (let offset = 0; offset < count + SPARE_STARTS; offset++) {
            bench.findings.length = 0;
            const only = new Map(items.map(([other]) => [keyOf(other), other === index ? [offset] : []]));
            const screens = await planStep(bench, step, ["steps", place], only);
            // A recording lacks some starts.
            if (bench.findings.every(({ severity }) => severity !== "error"))
              planned.push({ index, offset, screens });
          }
        }
        const stimuli = planned.flatMap(({ screens }) => screens.flatMap((screen) => screen.stimuli));
        return buildStimuli(stimuli, bench, {
          studio,
          onProgress: (_, doing) => onProgress?.(0, `Matching starts. ${doing}`),
        });
      };
      const finished = await draw().finally(() => roster.close());
      const meter = new CueMeter(bench.assets, readBytes, recallFacts);
      const known = new Set<string>();
      const pools = new Map<number, Candidate[]>(group.map(([index]) => [index, []]));
      for (const { index, offset, screens } of planned) {
        const drawn = screens.map((screen) => ({ ...screen, stimuli: screen.stimuli.map(finished) }));
        const seen = await readItems(drawn, meter);
        for (const { cues } of seen) for (const name of cues.keys()) known.add(name);
        pools.get(index)?.push({ offset, values: seen.map(({ cues }) => cues.get(cue) ?? 0) });
      }
      const sets = chooseSets([...pools.values()], count);
      const path = ["steps", place, "items", firstIndex, "matchOn"];
      const tried = `the ${count + SPARE_STARTS} starts tried for each item`;
      if (!known.has(cue))
        mistakes.push(mistake(path, `None of ${tried} has the cue ${cue}. ${suggest(cue, [...known])}`));
      else if (sets.length < count)
        mistakes.push(
          mistake(
            path,
            `Of ${tried}, ${sets.length} can be matched on ${meter.wordsFor(cue)}, and \`count\` asks for ${count}. Lower it, try another \`start\`, or accept the cue: it may be what tells the answers apart.`,
          ),
        );
      for (const [at, [index]] of group.entries())
        offsets.set(
          keyOf(index),
          sets.map((set) => set[at].offset).sort((a, b) => a - b),
        );
    }
  }
  return { offsets, mistakes };
}
