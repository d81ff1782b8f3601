import { greedyAction } from "#explainers/core/policy.ts";
import { drawBoard, drawBoardWithFeatures } from "#explainers/drawing/board-with-features.ts";
import { panelsOf } from "#explainers/drawing/with-panels.ts";
import { doubt } from "../../common/problem.ts";
import type { Setting } from "../../questions/question-type.ts";
import { countRepeats, heldOutEpisodes } from "../agents/held-out.ts";
import type { Player } from "../agents/roster.ts";
import { assetOfPicture } from "../media/asset.ts";
import { storePanels } from "../panels/store-panels.ts";
import type { Workbench } from "../workbench.ts";
import type { Board } from "./board.ts";
import { type Asking, chooseDecision } from "./choose-decision.ts";

function doubtRepeats({ definition, findings }: Workbench, { name, game: { recording } }: Player): void {
  if (!recording) return;
  const [repeated, heldOut] = [countRepeats(recording), heldOutEpisodes(recording).length];
  if (repeated <= heldOut / 2) return;
  findings.push(
    doubt(
      ["agents", (definition.agents ?? []).findIndex(({ id }) => id === name.policy), "recording"],
      `Held-out episodes repeat ones that explanations show (${repeated} of ${heldOut}), so participants may recall the next move instead of foreseeing it. Record with starts that vary, or an agent that draws its actions.`,
    ),
  );
}

/** The board of a next-action question, and what the policy does there. Every condition gets the same. */
export async function planDecision(
  bench: Workbench,
  player: Player,
  { hideFeatures, ...asking }: Omit<Asking, "seed"> & { hideFeatures?: boolean },
): Promise<{ board: Board; decision: Setting["decision"] }> {
  const subject = await player.subject();
  const { game, policy } = subject;
  const { seed, strings } = bench.definition;
  const state = chooseDecision(subject, { ...asking, seed });
  if (!asking.fromItem) doubtRepeats(bench, player);
  const drawn = (hideFeatures ? drawBoard : drawBoardWithFeatures)(game, state);
  return {
    board: {
      ...bench.use(assetOfPicture(drawn)),
      ...storePanels(panelsOf(drawn), game, bench),
      alt: drawn.description,
      caption: strings.boardNow,
      origin: { kind: "board", game: player.name.game },
    },
    decision: {
      actions: game.actions,
      legal: game.legalActions(state).map((action) => game.actions[action]),
      taken: game.actions[greedyAction(policy, state)],
    },
  };
}
