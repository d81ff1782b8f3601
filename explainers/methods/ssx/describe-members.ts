import type { Game } from "../../core/game.ts";
import { formatValue } from "../../drawing/card-board.ts";

const MOST_FEATURES = 4;

/** Such as "row is 0 to 2": the features that are narrower among `members` than among `all`, the narrowest first. */
export function describeMembers<State>(
  { features }: Game<State>,
  members: readonly State[],
  all: readonly State[],
): string[] {
  if (!features) return [];
  const spanOf = (states: readonly State[], feature: number): [number, number] => {
    const values = states.map((state) => features.values(state)[feature]);
    return [Math.min(...values), Math.max(...values)];
  };
  return features.names
    .map((name, feature) => {
      const [[low, high], [least, most]] = [spanOf(members, feature), spanOf(all, feature)];
      const span = low === high ? formatValue(low) : `${formatValue(low)} to ${formatValue(high)}`;
      return { words: `${name} is ${span}`, share: (high - low) / (most - least) };
    })
    .filter(({ share }) => share < 1)
    .sort((a, b) => a.share - b.share)
    .slice(0, MOST_FEATURES)
    .map(({ words }) => words);
}
