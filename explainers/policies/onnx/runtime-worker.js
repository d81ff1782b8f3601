// Plain JavaScript, since a worker does not inherit the loader that runs our TypeScript.
import { createRequire } from "node:module";
import { workerData } from "node:worker_threads";

/** @type {import("./runtime.ts").WorkerData} */
const { runtimePath, bytes, externalData, port, answered } = workerData;
/** @type {import("onnxruntime-web")} */
let ort;
/** @type {import("onnxruntime-web").InferenceSession} */
let session;

/** @param {() => Promise<unknown>} work */
async function answer(work) {
  try {
    port.postMessage({ result: await work() });
  } catch (error) {
    port.postMessage({ fault: error instanceof Error ? error.message : String(error) });
  }
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

async function load() {
  ort = createRequire(import.meta.url)(runtimePath);
  ort.env.wasm.numThreads = 1;
  // Faults come back as errors, so the runtime need not also print them.
  ort.env.logLevel = "fatal";
  session = await ort.InferenceSession.create(bytes, { externalData, logSeverityLevel: 4 });
  return session.inputMetadata;
}

/** @param {import("./runtime.ts").Query} query */
async function run({ type: inputType, values, shape, outputSize }) {
  const outputs = await session.run({ [session.inputNames[0]]: new ort.Tensor(inputType, values, shape) });
  return session.outputNames.map((name) => {
    const { type, dims, size, data } = outputs[name];
    const fits = (type === "float32" || type === "float64") && size === outputSize;
    const index = /^u?int/.test(type) && size === 1 ? Number(data[0]) : undefined;
    return { name, type, shape: dims, values: fits ? [...data] : undefined, index };
  });
}

port.on("message", (query) => answer(() => run(query)));
await answer(load);
