// The server's `TaskList`. Every thread and process loads it, so a folder's tasks.ts imports its work only on demand.
import * as assets from "./assets/tasks.ts";
import * as drafts from "./drafts/tasks.ts";
import * as explorer from "./explorer/tasks.ts";
import * as exported from "./exports/tasks.ts";
import * as results from "./results/tasks.ts";
import * as versions from "./versions/tasks.ts";
import { type AnyTask, defineTask } from "./work/task.ts";

export const lookForDamageTask = defineTask({
  name: "lookForDamage",
  runsOn: { thread: "upkeep" },
  load: async () => (await import("./db/client.ts")).lookForDamage,
});

export const TASKS = [
  lookForDamageTask,
  ...[assets, drafts, explorer, exported, results, versions].flatMap(Object.values),
] as AnyTask[];

export async function prepareThread(): Promise<void> {
  const { openDatabase } = await import("./db/open-database.ts");
  await openDatabase(undefined, { mustExist: true, isChecked: true });
}
