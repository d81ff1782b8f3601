import { defineTask } from "../work/task.ts";

const load = async () => (await import("./calculations.ts")).runCalculation;

/** One thread for both, since each thread holds a database client, and each calculation everyone's answers. */
const RESULTS = { thread: "results" };

export const summaryTask = defineTask({
  name: "summary",
  runsOn: RESULTS,
  load,
  isQuick: ({ participants = Infinity }) => participants <= 100,
});

export const modelTask = defineTask({ name: "model", runsOn: RESULTS, load });

export const powerTask = defineTask({
  name: "power",
  runsOn: { thread: "power" },
  load: async () => (await import("./simulate-order.ts")).simulateOrder,
});
