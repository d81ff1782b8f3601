import { z } from "zod";
import { DEFAULT_SIMULATIONS } from "./estimate-outcomes.ts";

const MOST_META_STATES = 20;

/** The defaults are for minipacman, and the paper's but for N, which is 6 there. A game's `methodDefaults` replace them. */
export const ssxOptions = z.strictObject({
  metaStates: z
    .union([z.int().min(1).max(MOST_META_STATES), z.literal("knee")], {
      error: `Give a whole number from 1 to ${MOST_META_STATES}, or "knee"`,
    })
    .default(5)
    .describe('k, the number of meta-states, or "knee" to choose it from the objective'),
  lambda: z.number().min(0).default(0.1).describe("λ, which keeps a meta-state's strategic states apart"),
  strategic: z.int().min(1).max(20).default(2).describe("the most strategic states in a meta-state"),
  steps: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe(
      "N: explain the states within N steps of the start (default: all states if they can be listed, else 8)",
    ),
  after: z
    .int()
    .min(0)
    .max(1000)
    .default(0)
    .describe("within N steps, first let the policy play this many moves from the start"),
  prune: z
    .boolean()
    .default(true)
    .describe("within N steps, sharpen the policy and drop its unlikely actions"),
  localGoal: z.boolean().default(true).describe("within N steps, take the likeliest end of play as the goal"),
  simulations: z
    .int()
    .min(1)
    .max(10_000)
    .default(DEFAULT_SIMULATIONS)
    .describe("where a game hides its transitions, how many steps are played to estimate each one"),
  states: z
    .int()
    .min(2)
    .max(250)
    .optional()
    .describe(
      "merge a recording's moments into at most this many states (default: by equal features where they are discrete, else 60)",
    ),
  outPaths: z
    .enum(["likelihoods", "counts"])
    .default("likelihoods")
    .describe("how paths out of a meta-state are weighed"),
  sample: z.number().gt(0).max(1).default(1).describe("the share of states sampled as ends of out-paths"),
  eta: z.number().min(0).default(1).describe("η, the weight of out-paths in clustering"),
  restarts: z.int().min(1).max(1000).default(10).describe("clustering runs, of which the best is kept"),
});

export type SsxOptions = z.output<typeof ssxOptions>;
