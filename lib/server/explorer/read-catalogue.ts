import type { Game } from "#explainers/core/game.ts";
import { gameDefaults } from "#explainers/methods/game-defaults.ts";
import { optionFields, optionLabel, showOption } from "#explainers/methods/option-fields.ts";
import { games, methods } from "#explainers/registry.ts";

export type CatalogueOption = {
  name: string;
  label: string;
  description: string;
  type?: string;
  choices?: string[];
  usual?: string;
};

export type CatalogueMethod = {
  name: string;
  title: string;
  takesHistory: boolean;
  options: CatalogueOption[];
};

export type GameFit = {
  title: string;
  predicates: string[];
  /** By method: why it cannot explain this game, and the options that the game prefers. */
  methods: Record<string, { obstacle?: string; usual: Record<string, string> }>;
};

export type CatalogueGame = GameFit & { name: string; policies: string[] };

export type Catalogue = { games: CatalogueGame[]; methods: CatalogueMethod[] };

export function fitOf(game: Game): GameFit {
  const fit = methods.map((method) => {
    const usual = Object.entries(gameDefaults(method, game)).map(([option, value]) => [
      option,
      showOption(value),
    ]);
    return [method.name, { obstacle: method.obstacle(game), usual: Object.fromEntries(usual) }];
  });
  return { title: game.title, predicates: Object.keys(game.predicates), methods: Object.fromEntries(fit) };
}

/** The registry as plain data, for the explorer's form. */
export function readCatalogue(): Catalogue {
  return {
    methods: methods.map((method) => ({
      name: method.name,
      title: method.title,
      takesHistory: method.takesHistory ?? false,
      options: optionFields(method).map(({ name, description, type, choices, usual }) => ({
        name,
        label: optionLabel(name),
        description,
        type,
        choices,
        usual: usual === undefined ? undefined : showOption(usual),
      })),
    })),
    games: Object.entries(games).map(([name, agents]) => ({
      name,
      policies: agents.map((agent) => agent.name),
      ...fitOf(agents[0].game),
    })),
  };
}
