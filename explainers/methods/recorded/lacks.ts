import type { Game } from "../../core/game.ts";

// Each says what a recording lacks and how to supply it, and is silent on any other game.

export function lacksValues({ recording }: Game): string | undefined {
  if (!recording?.actions || recording.q || recording.probabilities) return undefined;
  return "the recording has no action values. Give xrl_study.record q_values= or probabilities=.";
}

export function lacksFeatures({ recording }: Game): string | undefined {
  if (!recording || recording.features.names.length > 0) return undefined;
  return "the recording has no features. Give xrl_study.record features=, a function from an observation to named numbers.";
}

export function lacksBoards({ recording }: Game): string | undefined {
  if (!recording || recording.frames || recording.features.names.length > 0) return undefined;
  return "the recording has neither frames nor features, so there is nothing to show. Give xrl_study.record frames= or features=.";
}

export function lacksNamedActions({ recording }: Game): string | undefined {
  if (!recording || recording.actions) return undefined;
  return "its actions are continuous. Use highlights, ssx, rollout or episode, or record an environment with discrete actions.";
}

/** `need` is what would have to try other actions than the recorded ones. */
export function lacksModel({ recording }: Game, need: string): string | undefined {
  if (!recording) return undefined;
  return `a recording cannot tell what other actions would have led to, as ${need} must know. For a finite environment, use xrl_study.tabulate.`;
}
