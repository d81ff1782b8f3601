import { median } from "simple-statistics";
import { prepareAnswers } from "./load/flat-out.ts";
import { onPostgresql } from "./load/on-each-database.ts";
import { startServer } from "./load/server.ts";
import { machineTime, processorTime } from "./load/usage.ts";

const ROUNDS = 3;

console.log(
  `Durable answers a second through one server and through two, and the cores in use; medians of ${ROUNDS} rounds`,
);
await onPostgresql(async ({ url, databaseUrl, server }) => {
  const second = startServer(databaseUrl);
  const timesSoFar = (): number[] => {
    const [one, other] = [server, second].map(({ pid }) => processorTime(pid));
    const [servers, generator] = [one.all + other.all, processorTime(process.pid).all];
    return [servers, one.mainThread + other.mainThread, generator, machineTime() - servers - generator];
  };
  const measure = async (urls: string[]): Promise<number[]> => {
    const sendAnswers = await prepareAnswers(urls);
    const [began, before] = [performance.now(), timesSoFar()];
    const rate = await sendAnswers();
    const seconds = (performance.now() - began) / 1000;
    return [rate, ...timesSoFar().map((time, index) => (time - before[index]) / seconds)];
  };
  try {
    const both = [url, (await second.ready).url];
    // Lets the compilers warm up.
    await measure(both);
    const rounds = { one: [] as number[][], two: [] as number[][] };
    for (let round = 0; round < ROUNDS; round++) {
      rounds.one.push(await measure([url]));
      rounds.two.push(await measure(both));
    }
    const columns = ["answers", "servers", "their main threads", "generator", "PostgreSQL and the rest"];
    const summarise = (rows: number[][]): Record<string, number> =>
      Object.fromEntries(
        columns.map((name, index) => [
          name,
          Number(median(rows.map((row) => row[index])).toFixed(index ? 2 : 0)),
        ]),
      );
    const [one, two] = [summarise(rounds.one), summarise(rounds.two)];
    console.table({ one, two });
    console.log(`Two give ${(two.answers / one.answers).toFixed(2)} times the answers of one`);
  } finally {
    await second.stop();
  }
});
