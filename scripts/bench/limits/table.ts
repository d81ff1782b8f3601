import { checkModel } from "#explainers/environments/model/check-model.ts";
import { modelSubject } from "#explainers/environments/model/model-subject.ts";
import { prepareExplainer } from "#explainers/prepare-explainer.ts";
import { findMethod } from "#explainers/registry.ts";
import { UserError } from "#explainers/user-error.ts";
import type { Problem } from "#lib/core/common/problem.ts";
import { answerRequest, MAX_REQUEST_BYTES } from "#lib/core/flow/protocol.ts";
import { textEntry } from "#lib/core/questions/text/text.ts";
import { prepareUpload } from "#lib/core/stimuli/media/prepare-upload.ts";
import { checkStudy } from "#lib/core/study/check/check-study.ts";
import { readYaml } from "#lib/core/study/file/read-yaml.ts";
import { readJson } from "#lib/server/http/read-json.ts";
import { noisyPicture, studyFile, treeModel } from "./inputs.ts";
import { MODEL_SHAPES } from "./model-shapes.ts";
import { paddedVideo } from "./padded-video.ts";
import { RESPONSE_SHAPES } from "./response-shapes.ts";
import { CommandRun } from "./run-command.ts";

export interface Limit {
  /** The largest size allowed, as the manual gives it. */
  most: number;
  /** Makes an input of that size, and gives the work of reading it. A refusal is a `UserError`. */
  prepare(size: number): Promise<() => unknown> | (() => unknown);
  /** What the refusal must say. */
  names: RegExp;
  /** The caps on one process that reads both the largest input and the next. */
  megabytes: number;
  seconds: number;
}

function refuseErrors(problems: Problem[] = []): void {
  const error = problems.find(({ severity }) => severity === "error");
  if (error) throw new UserError(error.message);
}

const checking = (source: string) => async () =>
  refuseErrors(
    (await checkStudy({ source, findFile: () => Promise.reject(new Error("The study names no file.")) }))
      .problems,
  );

const parsing = (source: string) => () => {
  const file = readYaml(source);
  if ("problems" in file) refuseErrors(file.problems);
};

const uploading = (bytes: Uint8Array) => () => prepareUpload({ name: "upload", bytes });

const SMALL = { megabytes: 512, seconds: 30 };

/** Quick enough for the tests. */
export const LIGHT_LIMITS: Record<string, Limit> = {
  "bytes in a request with answers": {
    ...SMALL,
    most: 256_000,
    names: /256 kB/,
    prepare: (size) => () => {
      const body = '{"position":0,"answers":[1],"responseMs":1,"hiddenMs":0}'.padEnd(size);
      const request = new Request("http://localhost", { method: "POST", body });
      return readJson(request, answerRequest, { maxBytes: MAX_REQUEST_BYTES });
    },
  },
  "characters in a free-text answer": {
    ...SMALL,
    most: 10_000,
    names: /10000 characters/,
    prepare: (size) => () => {
      const { maxLength, lines } = textEntry.schema.parse({ type: "text", id: "why", prompt: "Why?" });
      textEntry.store("語".repeat(size), { control: { kind: "text", maxLength, lines } });
    },
  },
  "bytes in a study file": {
    ...SMALL,
    most: 1_000_000,
    names: /1 MB/,
    prepare: (size) => checking(studyFile({ questions: 100, bytes: size })),
  },
  "questions in a study": {
    ...SMALL,
    most: 2000,
    names: /limit of 2,?000/,
    prepare: (size) => checking(studyFile({ questions: size })),
  },
  "YAML aliases": {
    ...SMALL,
    most: 1000,
    names: /1000 aliases/,
    prepare: (size) => parsing(`a: &a x\nb: [${Array(size).fill("*a")}]`),
  },
  "levels of YAML nesting, with the document and its innermost value": {
    ...SMALL,
    most: 32,
    names: /32 levels/,
    prepare: (size) => parsing(`${"{a: ".repeat(size - 2)}x${"}".repeat(size - 2)}`),
  },
  "levels of aliases that each repeat the last ten times": {
    ...SMALL,
    most: 4,
    names: /100,000 values/,
    prepare: (size) => {
      const levels = Array.from(
        { length: size },
        (_, n) => `a${n + 1}: &a${n + 1} [${Array(10).fill(`*a${n}`)}]`,
      );
      return parsing(["a0: &a0 x", ...levels].join("\n"));
    },
  },
  "bytes in a video": {
    megabytes: 1024,
    seconds: 30,
    most: 50_000_000,
    names: /50 MB/,
    prepare: async (size) => uploading(await paddedVideo(size)),
  },
};

/** A whole command for each shape that such a file may have. */
function largeFiles<File>(
  kind: string,
  most: number,
  shapes: Record<string, (bytes: number) => File>,
  argsFor: (file: File) => string[],
): Record<string, Limit> {
  const limitOf = (write: (bytes: number) => File): Limit => ({
    megabytes: 1024,
    seconds: 300,
    most,
    names: /200 MB/,
    prepare: (size) => {
      const args = argsFor(write(size));
      return () => new CommandRun(args);
    },
  });
  return Object.fromEntries(
    Object.entries(shapes).map(([shape, write]) => [`bytes in a ${kind}, ${shape}`, limitOf(write)]),
  );
}

export const HEAVY_LIMITS: Record<string, Limit> = {
  "bytes in a picture": {
    megabytes: 1024,
    seconds: 60,
    most: 50_000_000,
    names: /50 MB/,
    prepare: async (size) => uploading(await noisyPicture(size)),
  },
  ...largeFiles("responses file", 200 * 2 ** 20, RESPONSE_SHAPES, (args) => ["analyze", ...args]),
  ...largeFiles("model file", 200_000_000, MODEL_SHAPES, (path) => ["explain", "rollout", "--model", path]),
  "states in one SSX run": {
    megabytes: 2048,
    seconds: 180,
    most: 20_000,
    names: /20,000 states.*--steps/,
    prepare: (size) => {
      const subject = modelSubject(checkModel(treeModel(size)));
      return () => prepareExplainer({ method: findMethod("ssx"), subject, options: {}, seed: 1 })(0);
    },
  },
};
