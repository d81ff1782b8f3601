import type { Problem } from "#lib/core/common/problem.ts";
import { type Choice, pickScreen } from "#lib/core/flow/pick-screen.ts";
import { type VisitView, visitView } from "#lib/core/flow/protocol.ts";
import { sampleConsent, sampleEnding, sampleSession } from "#lib/core/flow/sample-views.ts";
import { rosterOf } from "#lib/core/stimuli/agents/roster.ts";
import { Workbench } from "#lib/core/stimuli/workbench.ts";
import type { EndingName } from "#lib/core/study/file/endings.ts";
import { parseStudyWithFiles } from "#lib/core/study/file/parse-study-file.ts";
import { planStudy, type StudyPlan } from "#lib/core/study/plan/plan-study.ts";
import { findInUploads } from "../assets/uploads.ts";
import { loadPlugins } from "../host/load-plugins.ts";
import type { DrawingOrder } from "./draw-for-screen.ts";
import { drawingsFor } from "./screen-drawings.ts";

export type ScreenRequest = {
  source: string;
  /** A step by its place, or `task` for the first that has items. */
  part: number | "consent" | "endings" | "task";
  cell?: string;
  /** Or the ending's name. */
  item?: string;
  stage?: string;
  /** The hashes of the pictures that the browser has from its last reply. */
  held?: string[];
};

export type DraftScreen = {
  /** Absent if nobody in the cell sees it. */
  view?: VisitView;
  items?: Choice;
  stages?: Choice;
  notes: string[];
  /** The view's generated pictures, which have no address. One that is `held` comes without its bytes. */
  pictures: { hash: string; mediaType: string; base64?: string }[];
};

const ENDING_NAMES: Record<EndingName, string> = {
  completed: "Debrief",
  declined: "Consent refused",
  failedComprehension: "Comprehension check failed",
  failedAttention: "Attention checks failed",
  screenedOut: "Screened out",
  full: "The study is full",
  withdrawn: "Withdrawn",
  paused: "The study is paused",
  closed: "The study is closed",
  badLink: "An incomplete link",
  acceptFirst: "MTurk’s preview",
};

type Made = { screen?: DraftScreen; order?: DrawingOrder };

/** One screen of a draft, which may have mistakes. It gives none if they leave nothing to show. It draws no explanation, and stores nothing. */
export async function makeScreen({
  studyId,
  ...request
}: ScreenRequest & { studyId: string }): Promise<Made> {
  await loadPlugins();
  const findFile = findInUploads(studyId);
  const parsed = await parseStudyWithFiles(request.source, findFile);
  if (!parsed.definition) return {};
  const bench = new Workbench(parsed.definition, findFile);
  const plan = await planStudy(bench).finally(() => rosterOf(bench).close());
  if (!plan) return {};
  const mistakes = [...parsed.problems, ...parsed.locateAll(bench.findings)].filter(
    ({ severity }) => severity === "error",
  );
  try {
    return screenOf(plan, bench, request, mistakes);
  } catch (error) {
    // The survey's code takes a sound plan for granted, such as a picture for a question that is answered on one.
    if (mistakes.length > 0) return {};
    throw error;
  }
}

function screenOf(plan: StudyPlan, bench: Workbench, request: ScreenRequest, mistakes: Problem[]): Made {
  const part = showPart(plan, bench, request);
  if (!part) return {};
  const { order, ...shown } = part;
  const key = typeof request.part === "number" ? `steps[${request.part}]` : request.part;
  if (mistakes.some((mistake) => mistake.key.startsWith(key))) {
    if (!shown.view) return {};
    shown.notes.unshift("This part has a mistake, so some of it may be missing.");
  }
  const view = shown.view && visitView.parse(shown.view);
  const named = new Set(JSON.stringify(view ?? "").match(/[0-9a-f]{64}/g));
  const pictures = [...bench.assets.values()].flatMap(({ hash, mediaType, bytes }) => {
    if (!bytes || !named.has(hash)) return [];
    const base64 = request.held?.includes(hash) ? undefined : Buffer.from(bytes).toString("base64");
    return { hash, mediaType, base64 };
  });
  return { screen: { ...shown, view, pictures }, order };
}

function showPart(
  plan: StudyPlan,
  bench: Workbench,
  { part, cell: cellId, item, stage }: ScreenRequest,
): (Omit<DraftScreen, "pictures"> & Pick<Made, "order">) | undefined {
  if (part === "consent") return { view: sampleConsent(plan), notes: [] };
  if (part === "endings") {
    const chosen = item && Object.hasOwn(ENDING_NAMES, item) ? (item as EndingName) : "completed";
    const options = Object.entries(ENDING_NAMES).map(([id, name]) => ({ id, name }));
    return { view: sampleEnding(plan, chosen), items: { chosen, options }, notes: [] };
  }
  const { steps } = plan.definition;
  const task = steps.findIndex(({ items, purpose }) => items && purpose === "task");
  const step = part === "task" ? Math.max(0, task) : part;
  const cell = plan.design.cells.find(({ id }) => id === cellId) ?? plan.design.cells.at(0);
  if (!cell || step >= steps.length) return undefined;
  const { screen, ...picked } = pickScreen(plan, cell, { step, item, stage });
  if (!screen) return picked;
  const { finished, order, failures } = drawingsFor(screen, plan, bench);
  const view = sampleSession(plan, { cell, screen }, finished);
  return { ...picked, view, order, notes: [...failures, ...picked.notes] };
}
