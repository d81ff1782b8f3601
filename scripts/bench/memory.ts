import { db } from "#lib/server/db/client.ts";
import { judgeCrowd, type Plan, sendCrowd } from "./load/crowd.ts";
import { onEachDatabase } from "./load/on-each-database.ts";
import { createAccount, openBrowser } from "./load/researcher.ts";
import { memoryOf } from "./load/usage.ts";
import { watchBrowser } from "./load/watch-browser.ts";

const WAVE: Plan = { people: 1000, withinSeconds: 15, pauseSeconds: 0.05 };
const WAVES = 10;
const RESULTS = {
  dashboard: "",
  "mixed model": "/results/model",
  "long CSV": "/export/download?shape=long",
  "wide CSV": "/export/download?shape=wide",
  Excel: "/export/download?format=xlsx",
  SPSS: "/export/download?format=sav",
  report: "/export/report",
  screens: "/export/document?format=screens",
  zip: "/export/bundle",
};

console.log(`The server's resident memory in MB, as ${WAVES} waves of ${WAVE.people} take the study`);
await onEachDatabase(async ({ url, accountLink, server }) => {
  const files = await watchBrowser(url);
  const sendWave = async (wave: number): Promise<void> => {
    const before = await db().answer.count();
    const crowd = await sendCrowd(url, files, WAVE);
    console.log(`After ${wave * WAVE.people}: ${memoryOf(server.pid).now}`);
    judgeCrowd(crowd, (await db().answer.count()) - before);
  };
  console.log(`At the start: ${memoryOf(server.pid).now}`);
  await sendWave(1);
  const { get, close } = openBrowser({ url, cookie: await createAccount(accountLink) }, new Map());
  for (const [kind, path] of Object.entries(RESULTS)) await get(kind, path);
  await close();
  console.log(`At most, through their ${Object.keys(RESULTS).join(", ")}: ${memoryOf(server.pid).peak}`);
  for (let wave = 2; wave <= WAVES; wave++) await sendWave(wave);
});
