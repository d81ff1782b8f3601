// What a team's thread runs.
import { type MessagePort, workerData } from "node:worker_threads";
import { KERNELS } from "#explainers/methods/ssx/kernels.ts";
import { type Briefing, type Reply, type Round, takeInputs } from "./round.ts";

const port: MessagePort = workerData;
const prepared = new Map<number, ((input: never) => unknown) | undefined>();

port.on("message", (message: Briefing | Round) => {
  if ("kernel" in message) {
    const kernel = KERNELS.find(({ name }) => name === message.kernel);
    prepared.set(message.id, kernel?.prepare(message.context as never));
    return;
  }
  const work = prepared.get(message.id);
  if (!work) return;
  takeInputs(message, (index) => {
    try {
      const result = work(message.inputs[index] as never);
      if (result !== undefined) port.postMessage({ index, result } satisfies Reply);
    } catch (error) {
      port.postMessage({ index, error } satisfies Reply);
    }
  });
});
