import { z } from "zod";
import { plainIssue } from "../../plain-issue.ts";
import { UserError } from "../../user-error.ts";
import { tidyName } from "../model/expect.ts";
import type { JsonKind } from "../model/read-json.ts";

export const RECORDING_FORMAT = "xrl-recording/1";
const MOST_STEPS = 5_000_000;

const name = z.string().overwrite(tidyName).min(1).max(100);
const names = (least: number, most: number): z.ZodType<string[]> =>
  z
    .array(name)
    .min(least)
    .max(most)
    .refine((all) => new Set(all).size === all.length, "A name is used twice");
const side = (most: number): z.ZodInt => z.int().min(1).max(most);

const manifestSchema = z.object({
  name: z.string().max(200),
  actions: names(1, 1000).nullable(),
  features: names(0, 1000),
  q: z.boolean().nullish(),
  probabilities: z.boolean().nullish(),
  rewardParts: names(1, 12).nullish(),
  saliency: z
    .discriminatedUnion("over", [
      z.object({ over: z.literal("features") }),
      z.object({ over: z.literal("frame"), width: side(256), height: side(256) }),
    ])
    .nullish(),
  frames: z
    .object({
      width: side(2048),
      height: side(2048),
      perPiece: z.int().min(1),
      perSecond: z.number().positive(),
    })
    .nullish(),
  episodes: z
    .array(z.object({ seed: z.int(), steps: z.int().min(1), reward: z.number(), terminated: z.boolean() }))
    .min(1)
    .max(10_000)
    .refine(
      (all) => all.reduce((sum, { steps }) => sum + steps, 0) <= MOST_STEPS,
      `They are over the limit of ${MOST_STEPS.toLocaleString("en")} steps`,
    ),
});

export type Manifest = z.output<typeof manifestSchema>;

function checkManifest(json: unknown): Manifest {
  const format = String((json as { format?: unknown } | null)?.format);
  if (format !== RECORDING_FORMAT)
    throw new UserError(
      /^xrl-recording\/\d{1,9}$/.test(format)
        ? `It is ${format}, from a newer version. This one reads ${RECORDING_FORMAT}: upgrade xrl-study.`
        : "It is a zip, but no recording. Make one with xrl_study.record.",
    );
  const { data, error } = manifestSchema.safeParse(json, { error: plainIssue });
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new UserError(`Its manifest is wrong at ${z.core.toDotPath(path)}. ${message}.`);
}

export const MANIFEST_FILE: JsonKind<Manifest> = {
  name: "recording's manifest",
  mostBytes: 5_000_000,
  check: checkManifest,
};
