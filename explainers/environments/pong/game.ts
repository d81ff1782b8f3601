import type { Game } from "../../core/game.ts";
import { OPPONENT_LINE, PLAYER_LINE } from "./court.ts";
import { describeCourt } from "./describe-court.ts";
import { BOARD_HEIGHT, BOARD_WIDTH, drawCourt, legend, moreLegend } from "./draw-court.ts";
import { FEATURE_NAMES, featureValues } from "./features.ts";
import { frameDifference } from "./frames.ts";
import { ruleStyle } from "./rule-style.ts";
import * as rules from "./rules.ts";
import { things } from "./things.ts";

/** It has no `outcomes`: an explainer learns of the opponent only by playing steps. */
export const pong: Game<rules.PongState> = {
  name: "pong",
  title: "Pong",
  actions: rules.ACTIONS,
  maxSteps: 10_000,
  start: rules.start,
  fairStart: rules.fairStart,
  isTerminal: rules.isTerminal,
  legalActions: rules.legalActions,
  step: rules.step,
  key: rules.key,
  things,
  observation: frameDifference,
  features: { names: FEATURE_NAMES, values: featureValues, ruleStyle },
  predicates: {
    scored: { title: "the player has just won a point", holds: ({ ball }) => ball.x < OPPONENT_LINE },
    missed: { title: "the player has just lost a point", holds: ({ ball }) => ball.x > PLAYER_LINE },
    returned: { title: "the ball is heading for the opponent", holds: ({ ball }) => ball.dx < 0 },
    win: { title: "the player has won the game", holds: ({ won }) => won === rules.WINNING_SCORE },
  },
  board: {
    width: BOARD_WIDTH,
    height: BOARD_HEIGHT,
    draw: drawCourt,
    describe: describeCourt,
    legend,
    moreLegend,
  },
  methodDefaults: { ssx: { steps: 8 }, importance: { values: "simulated" } },
};
