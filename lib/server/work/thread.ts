// What a task's thread runs.
import { getHeapStatistics } from "node:v8";
import type { MessagePort } from "node:worker_threads";
import { collectGarbage } from "../host/collect-garbage.ts";
import { carryOut, type Order, type Outcome } from "./order.ts";
import type { TaskList } from "./task.ts";

const TIDY_AFTER_BYTES = 16e6;

let tidiedTo = 0;

/** V8 would let the remains of several tasks pile up first, and keep them while the thread is idle. */
function tidyUp(): void {
  if (getHeapStatistics().used_heap_size < tidiedTo + TIDY_AFTER_BYTES) return;
  collectGarbage();
  tidiedTo = getHeapStatistics().used_heap_size;
}

let prepared: Promise<unknown> | undefined;

export default async function ({ order, port }: { order: Order; port?: MessagePort }): Promise<Outcome> {
  prepared ??= import(order.list).then((list: TaskList) => list.prepareThread?.());
  await prepared.catch((error) => {
    prepared = undefined;
    throw error;
  });
  return carryOut(order, (progress) => port?.postMessage(progress)).finally(tidyUp);
}
