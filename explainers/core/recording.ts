/** A recording's states are its moments, numbered from 0 through all its episodes. */
export type Moment = number;

export type RecordedEpisode = {
  /** Its moments run from `first` to `first + steps`, where no action is taken. */
  first: Moment;
  steps: number;
  seed: number;
  reward: number;
  /** Else it was cut off. */
  terminated: boolean;
  /** Kept for questions and for a tree's fidelity. No method may show it or learn from it, unless it is the start asked for. */
  isHeldOut: boolean;
};

/** An agent's play, which can be read but not steered. All but `features` and `frames` need a moment at which an action is taken. */
export type Recording = {
  name: string;
  /** Absent if they are continuous. */
  actions?: readonly string[];
  episodes: readonly RecordedEpisode[];
  /** An index into `episodes`. */
  episodeOf(moment: Moment): number;
  /** 0 if actions are continuous. */
  action(moment: Moment): number;
  reward(moment: Moment): number;
  features: { names: readonly string[]; at(moment: Moment): number[] };
  q?(moment: Moment): number[];
  probabilities?(moment: Moment): number[];
  /** By action, then by kind of reward. */
  rewardParts?: { names: readonly string[]; at(moment: Moment): number[][] };
  /** One number for each feature, or for each cell of a `grid` over the frame, row by row. */
  saliency?: { grid?: { width: number; height: number }; at(moment: Moment): number[] };
  /** RGB, row by row. */
  frames?: { width: number; height: number; perSecond: number; at(moment: Moment): Uint8Array };
};
