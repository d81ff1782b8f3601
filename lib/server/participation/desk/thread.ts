// What the desk's thread runs.
import { parentPort, workerData } from "node:worker_threads";
import { openDatabase } from "../../db/open-database.ts";
import { log } from "../../host/log.ts";
import { gzipIfWorthwhile } from "../../http/gzip.ts";
import { describeFailure } from "../../http/handle.ts";
import { participantRoutes } from "../routes.ts";
import { type Call, type Numbered, type Reply, sendTogether } from "./messages.ts";

async function replyTo({ action, token, body, requestId, takesGzip }: Call): Promise<Reply> {
  try {
    const json = JSON.stringify(await participantRoutes[action](token, body));
    return { status: 200, body: takesGzip ? gzipIfWorthwhile(json) : json };
  } catch (error) {
    const failure = describeFailure(error, requestId);
    return { status: failure.status, body: JSON.stringify(failure.body) };
  }
}

log.level = workerData.logLevel;
await openDatabase(undefined, { mustExist: true, isChecked: true, isPlain: true });
const send = sendTogether<Numbered<Reply>>((replies) => parentPort?.postMessage(replies));
parentPort?.on("message", (calls: Numbered<Call>[]) => {
  for (const [number, call] of calls) void replyTo(call).then((reply) => send([number, reply]));
});
parentPort?.postMessage([]);
