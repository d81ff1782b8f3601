import { z } from "zod";
import { ACTIONS, MOST_EVENTS, SPARE_EVENTS } from "../common/activity.ts";
import { stringsSchema } from "../common/strings.ts";
import { controlSchema } from "../questions/registry.ts";
import { stimulusViewSchema } from "../stimuli/registry.ts";
import type { Rule } from "./what-comes-next.ts";

// All that passes between a participant's browser and the server. Replies are parsed with these schemas
// on their way out, which drops any field not listed here.

/** Each is a POST to /api/participation/<name>. */
export const ROUTE_NAMES = ["arrive", "enrol", "decline", "answer", "finish", "withdraw"] as const;

export type Action = (typeof ROUTE_NAMES)[number];

export const MAX_REQUEST_BYTES = 256_000;

/** The browser makes its own token, so that a repeated request to enrol finds the first one's participant. */
export const tokenSchema = z.string().regex(/^(preview-)?[0-9a-f]{32,64}$/);

export const visitRequest = z.object({
  study: z.string().max(60),
  parameters: z.record(z.string().max(200), z.string().max(1000)).default({}),
});

export const enrolRequest = visitRequest.extend({
  version: z.string().max(60),
  /** Pages of release 0.1.0 do not send it. */
  followsDesigns: z.boolean().optional(),
});

export const emptyRequest = z.object({});

const milliseconds = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const answerRequest = z.object({
  position: z.int().min(0),
  /** One for each of the screen's questions. */
  answers: z.array(z.union([z.number(), z.array(z.int()).max(50), z.string(), z.null()])).max(50),
  responseMs: milliseconds,
  hiddenMs: milliseconds,
  /** Counts the tries at a comprehension check, so that sending one twice does not use up another. */
  attempt: z.int().min(1).default(1),
  /** The screen's video would not play, so the screen is passed with no answers. */
  videoFailed: z.boolean().optional(),
  /** The screen's time ran out, so any answer may be missing. */
  timedOut: z.boolean().optional(),
  events: z
    .array(
      z.object({
        action: z.enum(ACTIONS),
        atMs: milliseconds,
        stimulus: z.int().min(0).optional(),
        value: z.number().min(0).max(1e7).optional(),
      }),
    )
    .max(MOST_EVENTS + SPARE_EVENTS)
    .optional(),
});

const numbers = z.array(z.number()).optional();

const rule: z.ZodType<Rule> = z.lazy(() =>
  z.union([
    z.boolean(),
    z.object({ all: z.array(rule) }),
    z.object({ any: z.array(rule) }),
    z.object({
      position: z.number(),
      question: z.number(),
      is: numbers,
      isNot: numbers,
      atLeast: z.number().optional(),
      atMost: z.number().optional(),
    }),
  ]),
);

const questionView = z.object({
  prompt: z.string(),
  optional: z.boolean(),
  control: controlSchema,
  when: rule.optional(),
});

const screenView = z.object({
  title: z.string(),
  html: z.string(),
  stimuli: z.array(stimulusViewSchema),
  questions: z.array(questionView),
  /** An index into the session's `guides`. */
  guide: z.number().optional(),
  opensGuide: z.boolean(),
  showsLegend: z.boolean(),
  isInstructions: z.boolean(),
  /** The server judges the answer before the participant goes on. */
  awaitsVerdict: z.boolean(),
  /** That verdict is only feedback, without which the participant may go on. */
  givesFeedback: z.boolean(),
  when: rule.optional(),
  /** In seconds. */
  timeLimit: z.number().optional(),
  leastTime: z.number().optional(),
  /** How many stimuli on request may be opened. */
  budget: z.number().optional(),
  /** All else is empty. The screen comes with the reply to the answer before it. */
  isWithheld: z.boolean().optional(),
});

const endingView = z.object({
  title: z.string(),
  html: z.string(),
  code: z.string().optional(),
  wayBack: z
    .object({
      recruiter: z.string(),
      url: z.string(),
      fields: z.record(z.string(), z.string()).optional(),
      /** The page takes this way by itself. */
      afterSeconds: z.number().optional(),
      /** With no code to hand in, the participant must give up their place there themselves. */
      asksToReturn: z.boolean().optional(),
    })
    .optional(),
  mayWithdraw: z.boolean(),
});

const wording = z.object({
  title: z.string(),
  language: z.string(),
  direction: z.enum(["ltr", "rtl"]),
  strings: z.object(stringsSchema.shape),
});

const anyStage = {
  wording,
  /** In reply to a refusal of consent: it was given elsewhere, and answers may be stored. */
  hasAgreed: z.boolean().optional(),
};

export const visitView = z.discriminatedUnion("stage", [
  z.object({ stage: z.literal("consent"), ...anyStage, version: z.string(), html: z.string() }),
  z.object({ stage: z.literal("ending"), ...anyStage, ending: endingView }),
  z.object({
    stage: z.literal("screens"),
    ...anyStage,
    screens: z.array(screenView),
    guides: z.array(z.object({ label: z.string(), title: z.string(), html: z.string() })),
    legend: z.array(stimulusViewSchema),
    progress: z.number(),
    /** Wrong tries so far at the screen in progress. */
    failedTries: z.number(),
    /** After a wrong try. */
    triesLeft: z.number().optional(),
    mayWithdraw: z.boolean(),
  }),
]);

export const answerReply = z.object({
  /** How many screens are saved. */
  progress: z.number(),
  hasEnded: z.boolean(),
  triesLeft: z.number().optional(),
  /** Comes with `triesLeft`. */
  failedTries: z.number().optional(),
  /** Another answer to this screen, or to this try at it, came first and stands. */
  isOverruled: z.boolean().optional(),
  /** Those that were withheld until now, or whose rules this answer settles. */
  screens: z.array(z.object({ position: z.number(), screen: screenView })).optional(),
  /** For training, or points: for each scored question, whether it was right, and the right answer. */
  feedback: z
    .object({
      html: z.string(),
      verdicts: z.array(z.object({ isRight: z.boolean(), rightAnswer: z.string() }).nullable()),
    })
    .optional(),
});

export type VisitRequest = z.output<typeof visitRequest>;
export type AnswerRequest = z.output<typeof answerRequest>;
export type AnswerReply = z.output<typeof answerReply>;
export type VisitView = z.output<typeof visitView>;
export type SessionView = Extract<VisitView, { stage: "screens" }>;
export type Wording = z.output<typeof wording>;
export type ScreenView = z.output<typeof screenView>;
export type QuestionView = z.output<typeof questionView>;
export type EndingView = z.output<typeof endingView>;
