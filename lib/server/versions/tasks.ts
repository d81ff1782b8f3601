import { BUILD_MEGABYTES } from "../drawings/build-limit.ts";
import { defineTask } from "../work/task.ts";

/** In a process, since the server would never give back all the memory that a build takes. */
export const firstStudyTask = defineTask({
  name: "firstStudy",
  runsOn: { process: { seconds: 1800, megabytes: BUILD_MEGABYTES, isUrgent: true } },
  load: async () => (await import("./build-first-study.ts")).buildFirstStudy,
});
