import { createRequire } from "node:module";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { UserError } from "../../user-error.ts";
import type { ExternalData } from "./weight-files.ts";

const PACKAGE = "onnxruntime-web";
const MOST_SECONDS_TO_LOAD = 120;
const MOST_SECONDS_TO_RUN = 5;

/** A size that the file leaves open is a name, which may be empty. */
type Input = { name: string; type?: string; shape?: readonly (number | string)[] };
/** `values` are given only for real numbers, as many as the query's `outputSize`; `index` only for one whole number. */
export type Output = {
  name: string;
  type: string;
  shape: readonly number[];
  values?: number[];
  index?: number;
};
export type Tensor = {
  type: "float32" | "float64" | "int64" | "int32" | "int8" | "uint8";
  values: Float32Array | Float64Array | BigInt64Array | Int32Array | Int8Array | Uint8Array;
  shape: readonly number[];
};
export type Query = Tensor & { outputSize: number };
type Files = { bytes: Uint8Array; externalData: ExternalData };
export type WorkerData = Files & { runtimePath: string; port: MessagePort; answered: Int32Array };

export type Runtime = {
  inputs: Input[];
  run(query: Query): Output[];
  close(): void;
  /** Closes the runtime, and gives an error that names the file. */
  refusal(reason: string): UserError;
};

function findRuntime(): string {
  try {
    return createRequire(import.meta.url).resolve(PACKAGE);
  } catch {
    throw new UserError(
      `An ONNX network needs the optional package ${PACKAGE} (about 145 MB). Install it where xrl-study is installed: npm install ${PACKAGE}`,
      "unavailable",
    );
  }
}

function explainFault(fault: string): string {
  if (/external (data|initializer)/i.test(fault))
    return "Its file of weights is cut short, or belongs to another network.";
  if (/protobuf parsing failed|no graph was found/i.test(fault))
    return "It is not an ONNX file, or it is damaged.";
  return `ONNX Runtime cannot run it: ${fault.replace(/^.*ERROR_MESSAGE: /s, "").trim()}`;
}

/**
 * A policy must answer at once, and ONNX Runtime answers only with a promise. So the runtime has a thread
 * of its own, and this one sleeps until that has answered. That also lets us stop a network that never ends.
 */
export function startRuntime(files: Files, fileName: string): Runtime {
  const runtimePath = findRuntime();
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const workerData: WorkerData = { ...files, runtimePath, port: port2, answered };
  const worker = new Worker(new URL("./runtime-worker.js", import.meta.url), {
    workerData,
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  let isClosed = false;
  const close = (): void => {
    isClosed = true;
    void worker.terminate();
  };
  const refusal = (reason: string): UserError => {
    close();
    return new UserError(`${fileName}: ${reason}`);
  };

  function awaitAnswer<Result>(seconds: number): Result {
    const deadline = Date.now() + 1000 * seconds;
    // A wake-up meant for the previous answer can arrive late, so only the flag is trusted.
    while (Atomics.exchange(answered, 0, 0) === 0) {
      if (Atomics.wait(answered, 0, 0, deadline - Date.now()) === "timed-out")
        throw refusal(`It gave no answer within the limit of ${seconds} s.`);
    }
    const { result, fault } = receiveMessageOnPort(port)?.message ?? {};
    if (fault === undefined) return result;
    throw refusal(explainFault(fault));
  }

  return {
    inputs: awaitAnswer(MOST_SECONDS_TO_LOAD),
    run(query) {
      if (isClosed) throw new Error("The network was used after it was closed.");
      port.postMessage(query);
      return awaitAnswer(MOST_SECONDS_TO_RUN);
    },
    close,
    refusal,
  };
}
