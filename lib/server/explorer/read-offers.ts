import { games } from "#explainers/registry.ts";
import { type Catalogue, readCatalogue } from "./read-catalogue.ts";

/** What the editor's form has to choose from. `policies` and `legends` are by game. */
export type Offers = Catalogue & { policies: Record<string, string[]>; legends: Record<string, string[]> };

export function readOffers(): Offers {
  const catalogue = readCatalogue();
  const captionsOf = (game: string): string[] =>
    games[game][0].game.board.legend.map(({ description }) => description);
  return {
    ...catalogue,
    policies: Object.fromEntries(catalogue.games.map(({ name, policies }) => [name, policies])),
    legends: Object.fromEntries(catalogue.games.map(({ name }) => [name, captionsOf(name)])),
  };
}
