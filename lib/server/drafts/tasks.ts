import type { StudioBuild } from "../drawings/build-in-studio.ts";
import { BUILD_MEGABYTES } from "../drawings/build-limit.ts";
import { defineTask } from "../work/task.ts";
import type { PreviewOrder, PreviewResult, PublishOrder, PublishResult } from "./keep-build.ts";

const DRAFTS = { thread: "drafts" };
const BUILDING = { process: { seconds: 1800, megabytes: BUILD_MEGABYTES } };

const isShort = (source: string): boolean => source.length <= 20_000;
const headings = () => import("#lib/core/study/editing/draft-headings.ts");
const loadBuild = async () => (await import("./draft-build.ts")).buildDraft;

export const checkDraftTask = defineTask({
  name: "checkDraft",
  runsOn: DRAFTS,
  load: async () => (await import("./check-draft.ts")).checkDraft,
});

export const readContentsTask = defineTask({
  name: "readContents",
  runsOn: DRAFTS,
  load: async () => (await import("./read-contents.ts")).readContents,
});

export const outlineDraftTask = defineTask({
  name: "outlineDraft",
  runsOn: DRAFTS,
  load: async () => (await headings()).outlineDraft,
  isQuick: isShort,
});

export const describeChangesTask = defineTask({
  name: "describeChanges",
  runsOn: DRAFTS,
  load: async () => {
    const { describeChanges } = await import("#lib/core/study/editing/describe-changes.ts");
    return ({ before, after }: Record<"before" | "after", string>) => describeChanges(before, after);
  },
  isQuick: ({ before, after }) => isShort(before) && isShort(after),
});

export const renameDraftTask = defineTask({
  name: "renameDraft",
  runsOn: DRAFTS,
  load: async () => (await headings()).renameDraft,
  isQuick: ({ source }) => isShort(source),
});

export const previewTask = defineTask<PreviewOrder, StudioBuild, PreviewResult>({
  name: "preview",
  runsOn: BUILDING,
  load: loadBuild,
  keep: async (built, job) => (await import("./keep-build.ts")).keepPreview(built, job),
});

export const publishTask = defineTask<PublishOrder, StudioBuild, PublishResult>({
  name: "publish",
  runsOn: BUILDING,
  load: loadBuild,
  keep: async (built, job) => (await import("./keep-build.ts")).keepPublication(built, job),
});

export const makeScreenTask = defineTask({
  name: "makeScreen",
  runsOn: DRAFTS,
  load: async () => (await import("./make-screen.ts")).makeScreen,
});

export const drawForScreenTask = defineTask({
  name: "drawForScreen",
  runsOn: { process: { ...BUILDING.process, seconds: 300 } },
  load: async () => (await import("./draw-for-screen.ts")).drawForScreen,
});

/** On the thread of `makeScreenTask`, whose memory it fills. */
export const keepDrawingTask = defineTask({
  name: "keepDrawing",
  runsOn: DRAFTS,
  load: async () => (await import("./kept-drawings.ts")).keepDrawing,
});
