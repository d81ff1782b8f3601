import { mean } from "simple-statistics";
import { play } from "#explainers/core/play.ts";
import { greedyAction } from "#explainers/core/policy.ts";
import { formatValue } from "#explainers/drawing/card-board.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { episodeReturn } from "#explainers/policies/evaluate-policy.ts";
import { UserError } from "#explainers/user-error.ts";
import { doubt, type Path } from "../../common/problem.ts";
import type { Setting } from "../../questions/question-type.ts";
import { isRounding, magnitudeOf } from "../../statistics/rounding.ts";
import { welchT } from "../../statistics/significance/welch-t.ts";
import type { Workbench } from "../workbench.ts";
import { heldOutEpisodes } from "./held-out.ts";
import type { Player } from "./roster.ts";

const FRESH_EPISODES = 100;

/** `task` differs between players whose rewards may not be the same thing. */
type Earned = { policy: string; rewards: number[]; task: string };

const known = new WeakMap<Player, Earned>();

/** Each episode's total reward: in a recording's held-out episodes, or else in games on a stream that no method uses. */
async function earnedBy(player: Player, seed: number): Promise<Earned> {
  const { game, policy, agent } = await player.subject();
  const about = { policy: player.name.policy, task: `${player.name.game} ${agent?.name}` };
  if (game.recording)
    return { ...about, rewards: heldOutEpisodes(game.recording).map(({ reward }) => reward) };
  if (!agent) throw new UserError(`${player.name.file} has no \`rewards\`. xrl_study.tabulate writes them.`);
  const choose = (state: unknown): number => greedyAction(policy, state);
  const rewards = Array.from({ length: FRESH_EPISODES }, (_, episode) =>
    episodeReturn(agent, play({ game, choose, random: seededRandom(seed, "earnings", episode) })),
  );
  return { ...about, rewards };
}

/** Which side's agent earns most. */
export async function planEarnings(
  bench: Workbench,
  players: Player[],
  path: Path,
): Promise<Setting["earnings"]> {
  const sides: Earned[] = [];
  for (const player of players) {
    const earned = known.get(player) ?? (await earnedBy(player, bench.definition.seed));
    known.set(player, earned);
    sides.push(earned);
  }
  const [best, next] = sides.toSorted((a, b) => mean(b.rewards) - mean(a.rewards));
  const [most, less] = [mean(best.rewards), mean(next.rewards)];
  if (isRounding(most - less, magnitudeOf([best.rewards, next.rewards])))
    throw new UserError(
      `${best.policy} and ${next.policy} earn the same, ${formatValue(most)} an episode, so no answer is right.`,
    );
  const basis = `Mean reward in episodes that no explanation showed: ${sides
    .map(({ policy, rewards }) => `${policy} ${formatValue(mean(rewards))} (n = ${rewards.length})`)
    .join(", ")}.`;
  const test = welchT(best.rewards, next.rewards);
  const isClear = test.ok ? test.p < 0.05 : Math.min(best.rewards.length, next.rewards.length) > 1;
  if (!isClear)
    bench.findings.push(
      doubt(
        path,
        `That ${best.policy} earns more than ${next.policy} may be luck. ${basis} Record more episodes, or set agents side by side that differ more.`,
      ),
    );
  const stranger = sides.find(({ task }) => task !== best.task);
  if (stranger)
    bench.findings.push(
      doubt(
        path,
        `${best.policy} and ${stranger.policy} have different games or tasks, so their rewards may not be comparable.`,
      ),
    );
  return { best: sides.indexOf(best), basis };
}
