import { defineTask } from "../work/task.ts";

export const exploreTask = defineTask({
  name: "explore",
  runsOn: { process: { seconds: 300, megabytes: 3000 } },
  load: async () => (await import("./explore-within-limit.ts")).exploreWithinLimit,
  files: (request) => Object.values(request.files),
});

export const inspectTask = defineTask({
  name: "inspect",
  runsOn: { process: { seconds: 60, megabytes: 3000 } },
  load: async () => (await import("./inspect.ts")).inspect,
  files: ({ file }) => [file],
});
