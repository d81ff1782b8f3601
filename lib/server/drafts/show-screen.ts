import { setTimeout as pause } from "node:timers/promises";
import { Semaphore } from "async-mutex";
import { UserError } from "#explainers/user-error.ts";
import { log } from "../host/log.ts";
import { runTask } from "../work/run-task.ts";
import type { DrawingOrder } from "./draw-for-screen.ts";
import type { DraftScreen, ScreenRequest } from "./make-screen.ts";
import { drawForScreenTask, keepDrawingTask, makeScreenTask } from "./tasks.ts";

/** Well under a proxy's patience. */
const LONGEST_WAIT_MS = 20_000;

const turns = new Semaphore(2);
const underWay = new Map<string, { userId: string; abort: AbortController; ended: Promise<void> }>();

/** There is no `screen` if the draft's mistakes leave nothing to show. While `isDrawing`, it has placeholders. */
export type ScreenReply = { screen?: DraftScreen; isDrawing: boolean };

/** Replies at once, and has missing explanations drawn meanwhile. With `waits`, it gives them some time first. */
export async function showScreen({
  userId,
  waits,
  ...request
}: ScreenRequest & { studyId: string; userId: string; waits?: boolean }): Promise<ScreenReply> {
  let { screen, order } = await runTask(makeScreenTask, request);
  if (order) {
    const name = order.wanted.map(({ key }) => key).join();
    // They have moved on. A request that only waits ends nothing, or two tabs would end each other's for ever.
    for (const [other, drawing] of underWay) {
      if (waits || other === name || drawing.userId !== userId) continue;
      drawing.abort.abort();
      underWay.delete(other);
    }
    const ended = underWay.get(name)?.ended ?? startDrawing(name, order, userId);
    if (waits) {
      await Promise.race([ended, pause(LONGEST_WAIT_MS, undefined, { ref: false })]);
      ({ screen, order } = await runTask(makeScreenTask, request));
    }
  }
  return { screen, isDrawing: order !== undefined };
}

function startDrawing(name: string, order: DrawingOrder, userId: string): Promise<void> {
  const abort = new AbortController();
  const { signal } = abort;
  const draw = async (): Promise<void> => {
    const outcome = await runTask(drawForScreenTask, order, { signal }).catch((error) => {
      if (error instanceof UserError) return { failure: error.message };
      if (!signal.aborted) log.error({ error }, "drawing for the editor failed");
      return { failure: "The server's log has the cause." };
    });
    if (!signal.aborted)
      await runTask(keepDrawingTask, { keys: order.wanted.map(({ key }) => key), outcome });
  };
  const ended = turns
    .runExclusive(draw)
    .catch((error) => log.error({ error }, "a drawing for the editor was lost"))
    .finally(() => signal.aborted || underWay.delete(name));
  underWay.set(name, { userId, abort, ended });
  return ended;
}
