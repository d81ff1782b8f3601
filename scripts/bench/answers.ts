import { fork } from "node:child_process";
import { once } from "node:events";
import { db } from "#lib/server/db/client.ts";
import { addSimulated } from "#lib/server/results/add-simulated.ts";
import { prepareAnswers, sendBare } from "./load/flat-out.ts";
import { STUDY } from "./load/journey.ts";
import { onEachDatabase } from "./load/on-each-database.ts";
import { processorTime } from "./load/usage.ts";

const ROUNDS = 3;
const STORED = 10_000;

const bare = fork(new URL("load/bare-server.js", import.meta.url), { execArgv: [] });
const [{ port }] = await once(bare, "message");

console.log(
  `Durable answers a second against a bare node:http route, with ${STORED} participants stored; the median of ${ROUNDS} rounds`,
);
await onEachDatabase(async ({ url, server }) => {
  const race = async (): Promise<{ answers: number; empty: number; microseconds: number }> => {
    const sendAnswers = await prepareAnswers([url]);
    const empty = await sendBare(`http://127.0.0.1:${port}`);
    const [began, spent] = [performance.now(), processorTime(server.pid).all];
    const answers = await sendAnswers();
    const cores = (processorTime(server.pid).all - spent) / ((performance.now() - began) / 1000);
    return { answers, empty, microseconds: (cores / answers) * 1e6 };
  };
  // Lets the compiler warm up.
  await race();
  await addSimulated({ studyId: STUDY, participants: STORED - (await db().participant.count()) });
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await race());
  rounds.sort((a, b) => a.answers / a.empty - b.answers / b.empty);
  const { answers, empty, microseconds } = rounds[Math.floor(ROUNDS / 2)];
  console.log(
    `  ${answers.toFixed(0)} against ${empty.toFixed(0)}, a ratio of ${(answers / empty).toFixed(2)}; ${microseconds.toFixed(0)} µs of the server's processor time each`,
  );
}).finally(() => bare.kill());
