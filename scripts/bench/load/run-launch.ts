import { db } from "#lib/server/db/client.ts";
import { judgeCrowd, type Plan, printTimings, sendCrowd } from "./crowd.ts";
import type { Site } from "./on-each-database.ts";
import { createAccount, openDashboard, watchResults } from "./researcher.ts";
import { machineTime, memoryOf, processorTime } from "./usage.ts";
import type { Timings } from "./visitor.ts";
import { watchBrowser } from "./watch-browser.ts";

export const LAUNCH: Plan = { people: 5000, withinSeconds: 120, pauseSeconds: 6 };

/** Sends the crowd to `url` while a researcher watches, and prints what it met. */
export async function runLaunch({ url, accountLink, server }: Site, plan: Plan): Promise<void> {
  const cookie = await createAccount(accountLink, url);
  const files = await watchBrowser(url);
  await openDashboard({ url, cookie });
  const researcherTimings: Timings = new Map();
  const done = new AbortController();
  const read = (): number[] => [
    machineTime(),
    ...Object.values(processorTime(server.pid)),
    processorTime(process.pid).all,
  ];
  const before = read();
  const [crowd] = await Promise.all([
    sendCrowd(url, files, plan).finally(() => done.abort()),
    watchResults({ url, cookie }, researcherTimings, done.signal),
  ]);
  const [machine, all, mainThread, generator] = read().map((now, index) =>
    (((now - before[index]) * 1000) / plan.people).toFixed(1),
  );
  printTimings(crowd.timings);
  console.log("Meanwhile, a researcher:");
  printTimings(researcherTimings);
  console.log(
    `Processor ms for each participant: the server ${all} (its main thread ${mainThread}), the generator ${generator}, the whole machine ${machine}`,
  );
  const { now, peak } = memoryOf(server.pid);
  console.log(`The server's memory: ${peak} MB at most, ${now} MB at the end`);
  judgeCrowd(crowd, await db().answer.count());
}
