import type { z } from "zod";
import type { Random } from "../math/random.ts";
import type { FindTeam } from "../math/team.ts";
import type { OnProgress } from "../progress.ts";
import type { Animation } from "./animation.ts";
import type { Agent, Game } from "./game.ts";
import type { Picture } from "./picture.ts";
import type { Episode } from "./play.ts";
import type { Policy } from "./policy.ts";

/** What is to be explained. A researcher's own model file has no `agent`, and so no rewards. */
export type Subject<State = unknown> = { game: Game<State>; policy: Policy<State>; agent?: Agent<State> };

export type Explanation<State = unknown> = {
  /** Plain data, as `xrl explain --json` prints it. */
  data: object;
  draw(): Picture;
  /** The same as clips that move, where the method shows play. */
  animate?(): Animation;
  /** Whether a study shows the animation, in place of the picture. */
  isAnimated?: boolean;
  /** For researchers, a sentence on each thing that the method could not know and had to estimate. */
  estimated?: readonly string[];
  /** The episode that is explained, where there is one. */
  episode?: Episode<State>;
  /** The states that the picture picks out, in its order. */
  targets?: readonly State[];
};

/** Explains the policy from one start. `asked` is the state at which participants must foresee its move. */
export type Explainer<State> = (start: State, random: Random, asked?: State) => Explanation<State>;

export type Method<Options extends z.ZodObject = z.ZodObject> = {
  name: string;
  title: string;
  /** Words that would tell a participant which method this is. */
  aliases: readonly string[];
  /** Flat and described: it gives the command's flags and a study file's `options`. */
  options: Options;
  /** The method that it builds on, whose `methodDefaults` in a game apply to it too. */
  sharesDefaultsOf?: string;
  /** Whether it can explain a given episode, in place of one that it plays from the start. */
  takesHistory?: boolean;
  /** Whether it draws for the state that a question asks about, and any harm if not. `options` are as given. */
  useOfQuestion?(options: Record<string, unknown>): { isUsed: boolean; warning?: string };
  /** Why the method cannot explain this game, if it cannot. `options` are as given, and unchecked. */
  obstacle(game: Game, options?: Record<string, unknown>): string | undefined;
  /** Does once the work that all starts share, such as fitting a tree. */
  prepare<State>(
    subject: Subject<State>,
    settings: {
      options: z.output<Options>;
      random: Random;
      history?: Episode<State>;
      onProgress?: OnProgress;
      findTeam?: FindTeam;
    },
  ): Explainer<State>;
};
