import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { FindTeam, Team } from "#explainers/math/team.ts";
import { collectGarbage } from "../host/collect-garbage.ts";
import { compiledFile } from "../host/installation.ts";
import { countThreads } from "./count-threads.ts";
import { type Briefing, newTally, type Reply, type Round, takeInputs, waitForRound } from "./round.ts";

/** Fewer are done before a thread has started and warmed up. */
export const LEAST_TEAM_STATES = 2000;
/** A third of the work cannot be shared, so more would gain little. */
const MOST_THREADS = 8;
/** With the paths themselves, well within the limit of a job's process. */
const MOST_SPARE_BYTES = 500e6;

function startThread(): { port: MessagePort; worker: Worker } {
  const { port1: port, port2 } = new MessageChannel();
  const worker = new Worker(compiledFile("lib/server/threads/team-thread.ts"), {
    workerData: port2,
    transferList: [port2],
    execArgv: [],
  });
  // One that cannot start takes no input, and the others do its share.
  worker.on("error", (error) => process.emitWarning(error)).unref();
  return { port, worker };
}

/** A team of so many threads, the caller's included. */
export function startTeam(size: number): Team {
  const threads = Array.from({ length: size - 1 }, startThread);
  const tell = (message: Briefing | Round): void => {
    for (const { port } of threads) port.postMessage(message);
  };
  let briefings = 0;
  return {
    spareBytes: Math.min(MOST_SPARE_BYTES, process.availableMemory() / 4),
    share(kernel, context) {
      const id = briefings++;
      tell({ id, kernel: kernel.name, context });
      const work = kernel.prepare(context);
      return (inputs) => {
        const round = { id, inputs, tally: newTally() };
        const replies: Reply[] = [];
        tell(round);
        takeInputs(round, (index) => {
          try {
            replies.push({ index, result: work(inputs[index]) });
          } catch (error) {
            replies.push({ index, error });
          }
        });
        waitForRound(round);
        for (const { port } of threads) {
          for (let got = receiveMessageOnPort(port); got; got = receiveMessageOnPort(port))
            replies.push(got.message);
        }
        const results = new Array(inputs.length);
        for (const reply of replies) {
          if ("error" in reply) throw reply.error;
          results[reply.index] = reply.result;
        }
        return results;
      };
    },
    close() {
      for (const { port, worker } of threads) {
        port.close();
        void worker.terminate();
      }
    },
  };
}

let hasRun = false;

/** V8 does not count shared memory, and would let that of many runs pile up. */
function freeEarlierRuns(): void {
  if (hasRun) collectGarbage();
  hasRun = true;
}

/** Every core, for a problem that is large enough. */
export const findTeam: FindTeam = (states) => {
  if (states < LEAST_TEAM_STATES) return undefined;
  freeEarlierRuns();
  return startTeam(Math.min(MOST_THREADS, countThreads()));
};
