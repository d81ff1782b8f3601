import { db } from "#lib/server/db/client.ts";
import { describePlan, judgeCrowd, type Plan, printTimings, sendCrowd } from "./load/crowd.ts";
import { onEachDatabase } from "./load/on-each-database.ts";
import { watchBrowser } from "./load/watch-browser.ts";

/** More than two cores can bear, so that some must wait. */
const RUSH: Plan = { people: 3000, withinSeconds: 10, pauseSeconds: 2 };

console.log(describePlan(RUSH));
await onEachDatabase(async ({ url }) => {
  const crowd = await sendCrowd(url, await watchBrowser(url), RUSH);
  printTimings(crowd.timings);
  judgeCrowd(crowd, await db().answer.count());
});
