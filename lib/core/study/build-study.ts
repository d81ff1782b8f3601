import { UserError } from "#explainers/user-error.ts";
import { describeProblem, type Problem } from "../common/problem.ts";
import { rosterOf } from "../stimuli/agents/roster.ts";
import type { Building } from "../stimuli/explanation/draw-explanations.ts";
import { buildStimuli } from "../stimuli/make-stimuli.ts";
import type { Asset, FindFile } from "../stimuli/media/asset.ts";
import type { UsedPhrase } from "../stimuli/words/wording.ts";
import { type CheckedStudy, checkStudy, tidied } from "./check/check-study.ts";
import { auditWords } from "./check/check-words.ts";
import { findSamePictures } from "./check/find-repeats.ts";
import { auditCues, findStaleAcceptances } from "./cues/audit-cues.ts";
import { CueMeter, type ReadBytes, type RecallFacts } from "./cues/cue-meter.ts";
import { matchStarts } from "./cues/match-starts.ts";
import { withPlainLineEnds } from "./file/parse-study-file.ts";
import { rewordScreens } from "./reword-screens.ts";
import type { VersionContent } from "./version.ts";

export type BuiltStudy = {
  source: string;
  content: VersionContent;
  assets: Asset[];
  /** The check's. */
  warnings: Problem[];
  /** Those that only the drawn pictures show. */
  pictureWarnings: Problem[];
  /** All that `words` can replace. */
  phrases: UsedPhrase[];
};

export type BuildOrder = Building & {
  source: string;
  findFile: FindFile;
  readBytes?: ReadBytes;
  recallFacts?: RecallFacts;
  /** What `checkStudy` made of these, if the caller has asked it already. */
  checked?: CheckedStudy;
};

/** Checked again with the starts that `matchOn` chooses, if it chooses any. `ofChosen` are the warnings that only those bring. */
async function checkAndMatch(order: BuildOrder): Promise<CheckedStudy & { ofChosen?: Problem[] }> {
  const checked = order.checked ?? (await checkStudy(order));
  if (!checked.sound) return checked;
  const { offsets, mistakes } = await matchStarts(checked.sound.plan.definition, order);
  if (mistakes.length > 0) return { problems: checked.sound.locateAll(mistakes) };
  if (offsets.size === 0) return checked;
  const { problems, sound } = await checkStudy({ ...order, offsets });
  const known = new Set(checked.problems.map(describeProblem));
  const ofChosen = problems.filter((problem) => !known.has(describeProblem(problem)));
  return sound ? { problems: checked.problems, sound, ofChosen } : { problems };
}

/** Checks a study file and draws its stimuli. It holds the thread for seconds, so the web server never calls it. */
export async function buildStudy(options: BuildOrder): Promise<BuiltStudy> {
  const { problems, sound, ofChosen = [] } = await checkAndMatch(options);
  if (!sound)
    throw new UserError(`The study file has mistakes.\n${problems.map(describeProblem).join("\n")}`);
  const { plan, bench, files, locateAll } = sound;
  const planned = plan.screens.flatMap(({ stimuli }) => stimuli);
  const finished = await buildStimuli(planned, bench, options).finally(() => rosterOf(bench).close());
  const { screens, legend, phrases } = rewordScreens(plan, finished);
  const audit = await auditCues(
    { ...plan, screens },
    new CueMeter(bench.assets, options.readBytes, options.recallFacts),
  );
  const stale = findStaleAcceptances(audit, plan.definition.acceptedCues);
  return {
    source: withPlainLineEnds(options.source),
    content: {
      ...plan,
      legend,
      screens: screens.map(({ path: _, stimuli, ...screen }) => ({ ...screen, stimuli })),
      ...(files.size > 0 && { sourceFiles: [...files].map(([name, { hash }]) => ({ name, hash })) }),
      audit,
    },
    assets: [
      ...bench.assets.values(),
      ...new Map([...files.values()].map((file) => [file.hash, file])).values(),
    ],
    phrases,
    warnings: problems,
    pictureWarnings: tidied([
      ...ofChosen,
      ...locateAll([
        ...findSamePictures({ ...plan, screens }),
        ...stale,
        ...auditWords(plan.definition, phrases),
      ]),
    ]),
  };
}
