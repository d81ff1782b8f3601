import { withLegend } from "#explainers/drawing/with-legend.ts";
import { games } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import { describeProblem } from "#lib/core/common/problem.ts";
import { MOST_ALT_LENGTH } from "#lib/core/stimuli/media/alt-field.ts";
import { prepareUpload } from "#lib/core/stimuli/media/prepare-upload.ts";
import { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { addExactAgent } from "#lib/core/study/editing/edit-agents.ts";
import { freeId, idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import { editDraft } from "#lib/core/study/editing/edit-draft.ts";
import { saveUpload } from "../assets/uploads.ts";
import { db } from "../db/client.ts";
import { saveDraft } from "../drafts/save-draft.ts";
import { checkDraftTask } from "../drafts/tasks.ts";
import { readJob } from "../work/jobs/read-job.ts";
import { runTask } from "../work/run-task.ts";
import type { Exploration } from "./explore.ts";
import { copyToUploads } from "./own-agent.ts";

/** `problems` are what the draft's check now says, such as a right answer still to give. */
export type Addition = { step: string; problems: string[] };

/** Adds a finished exploration as an item of `step`, or of a new last step. */
export async function addToDraft(options: {
  studyId: string;
  userId: string;
  job: string;
  step?: string;
  condition?: string;
}): Promise<Addition> {
  const { studyId, userId, condition } = options;
  const job = await readJob({ id: options.job, userId });
  const exploration = job.status === "done" ? (job.result as Partial<Exploration>) : undefined;
  if (!exploration?.picture) throw new UserError("That job has no explanation to add.");
  const { draft: base } = await db().study.findUniqueOrThrow({
    where: { id: studyId },
    select: { draft: true },
  });
  const before = DraftDocument.read(base);
  if (!before) throw new UserError("The draft is not valid YAML just now. Mend it in the Design tab first.");
  const steps = idsOf(before, ["steps"]);
  const step = options.step ?? freeId("explanation", steps);
  if (
    (options.step && !steps.includes(step)) ||
    (condition && !idsOf(before, ["conditions"]).includes(condition))
  ) {
    throw new UserError("The draft no longer has that step or condition. Reload this page.", "conflict");
  }

  const addStimulus = await stimulusFor(
    exploration as Exploration,
    studyId,
    Number(before.text(["seed"]) || 1),
  );
  const source = editDraft(base, (draft) => {
    const stimulus = addStimulus(draft);
    if (!options.step) draft.append(["steps"], { id: step, title: "An explanation" });
    const items = ["steps", options.step ? steps.indexOf(step) : steps.length, "items"];
    draft.append(items, { id: freeId("explored", idsOf(draft, items)), condition, ...stimulus });
  });
  const { isSaved } = await saveDraft({ studyId, source, base, userId });
  if (!isSaved) throw new UserError("Someone has just changed the draft. Try again.", "conflict");
  return {
    step,
    problems: (await runTask(checkDraftTask, { studyId, source })).problems.map(describeProblem),
  };
}

/** Stores what the item needs, and gives the edit that makes its keys. The study draws the picture itself only if it would draw this very one. */
async function stimulusFor(
  { origin, agent, seed, picture, legend }: Exploration,
  studyId: string,
  studySeed: number,
): Promise<(draft: DraftDocument) => object> {
  if (origin && (agent || origin.start > 0) && seed === studySeed) {
    const keys = { ...origin, options: Object.keys(origin.options).length > 0 ? origin.options : undefined };
    if (!agent) return () => keys;
    const file = await copyToUploads(agent, studyId);
    // An agent's id holds over a built-in policy's name, which other items may use.
    const builtIn = Object.values(games).flatMap((agents) => agents.map(({ name }) => name));
    return (draft) => ({ policy: addExactAgent(draft, { ...agent, file }, builtIn), ...keys });
  }
  const { length } = picture.description;
  if (length > MOST_ALT_LENGTH) {
    throw new UserError(
      `This picture's text alternative has ${length.toLocaleString("en")} characters, and an item takes ${MOST_ALT_LENGTH.toLocaleString("en")}. ` +
        "Explain fewer moves or states, or download the picture and upload it with a shorter text of your own.",
      "too-large",
    );
  }
  // A file brings no legend, and the study's may be another game's.
  const { svg } = withLegend(picture, legend);
  const asset = await prepareUpload({ name: "The explanation", bytes: Buffer.from(svg) });
  const file = await saveUpload({ studyId, name: `explored-${asset.hash.slice(0, 10)}.svg`, asset });
  return () => ({ file, alt: picture.description });
}
