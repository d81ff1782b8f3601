import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { projectRoot } from "../setup/project-root.js";
import { summarise } from "./load/crowd.ts";
import { chooseAnswers, consent, STUDY, sendAnswers } from "./load/journey.ts";
import { onEachDatabase } from "./load/on-each-database.ts";
import { type Timings, Visitor } from "./load/visitor.ts";

const AT_ONCE = 5;
const PAUSE_MS = 100;
const ALONE_MS = 10_000;
const COMMANDS = [`simulate ${STUDY} -n 2000`, `simulate ${STUDY} --remove`];

/** The times of participants' requests while `work` runs. */
async function answerBeside(url: string, work: Promise<unknown>): Promise<number[]> {
  const timings: Timings = new Map();
  let isDone = false;
  const keepAnswering = async (): Promise<void> => {
    while (!isDone) {
      const visitor = new Visitor(url, timings);
      const screens = chooseAnswers(await consent(visitor));
      for (let position = 0; position < screens.length && !isDone; position++) {
        await sendAnswers(visitor, position, screens[position]);
        await sleep(PAUSE_MS);
      }
      visitor.leave();
    }
  };
  const ended = work.finally(() => {
    isDone = true;
  });
  await Promise.all([ended, ...Array.from({ length: AT_ONCE }, keepAnswering)]);
  return [...timings.values()].flat();
}

console.log(`${AT_ONCE} participants answer every ${PAUSE_MS} ms beside a command; times in ms`);
await onEachDatabase(async ({ url, databaseUrl }) => {
  const alone = summarise(await answerBeside(url, sleep(ALONE_MS)));
  const rows: Record<string, object> = { alone };
  for (const command of COMMANDS) {
    const began = performance.now();
    const run = promisify(execFile)(
      process.execPath,
      [join(projectRoot, "bin/xrl.js"), ...command.split(" ")],
      {
        env: { ...process.env, DATABASE_URL: databaseUrl },
      },
    );
    const beside = summarise(await answerBeside(url, run));
    const seconds = Math.round((performance.now() - began) / 1000);
    rows[command] = { ...beside, "p99 / alone": Number((beside.p99 / alone.p99).toFixed(1)), seconds };
  }
  console.table(rows);
});
