import { UserError } from "../../user-error.ts";
import {
  type Count,
  expectList,
  expectLongList,
  expectNames,
  expectNumber,
  expectObject,
  expectOutcomes,
  expectWholeNumber,
  wrongValue,
} from "./expect.ts";
import type { List } from "./long-list.ts";
import type { Additions, Model, RewardParts, Transition } from "./model.ts";
import { readFrames } from "./read-frames.ts";

export const ADDED_FIELDS = ["starts", "rewards", "discount", "maxSteps", "rewardParts", "frames"];
const MOST_STEPS = 100_000;

function statesOf({ states }: Model): Count {
  return { size: states.length, of: "state" };
}

/** A table by state and action. Nothing is read of a terminal state, which gets no entries. */
function readTable<T>(
  value: unknown,
  place: string,
  model: Model,
  read: (entry: unknown, place: string, outcomes: readonly Transition[]) => T,
): List<T[]> {
  const perAction: Count = { size: model.actions.length, of: "action" };
  return expectLongList(value, place, statesOf(model), (row, rowPlace, state) =>
    model.terminal[state]
      ? []
      : expectList(row, rowPlace, perAction, (entry, entryPlace, action) =>
          read(entry, entryPlace, model.transitions.at(state)[action]),
        ),
  );
}

function readStarts(value: unknown, model: Model): Transition[] {
  const starts = expectOutcomes(value, "starts", statesOf(model), "state");
  if (starts.length === 0) throw new UserError("starts is empty, but must hold at least one state.");
  const ended = starts.findIndex(([state, probability]) => probability > 0 && model.terminal[state]);
  if (ended >= 0) throw wrongValue(starts[ended][0], `starts[${ended}][0]`, "a state that is not terminal");
  return starts.filter(([, probability]) => probability > 0);
}

function readRewards(value: unknown, model: Model): List<number[][]> {
  return readTable(value, "rewards", model, (entry, place, outcomes) =>
    expectList(entry ?? [], place, { size: outcomes.length, of: "transition" }, expectNumber),
  );
}

function readDiscount(value: unknown): number {
  if (typeof value === "number" && value >= 0 && value <= 1) return value;
  throw wrongValue(value, "discount", "a number from 0 to 1");
}

function readRewardParts(value: unknown, model: Model): RewardParts {
  const parts = expectObject(value, "rewardParts");
  const names = expectNames(parts.names, "rewardParts.names");
  if (names.length === 0) throw new UserError("rewardParts.names is empty, but must name at least one part.");
  const values = readTable(parts.values, "rewardParts.values", model, (entry, place, outcomes) =>
    outcomes.length === 0
      ? names.map(() => 0)
      : expectList(entry, place, { size: names.length, of: "part" }, expectNumber),
  );
  return { names, values };
}

/** What version 2 adds to a model. Each may be absent or null. */
export function readAdditions(file: Record<string, unknown>, model: Model): Additions {
  const optional = <T>(field: keyof Additions, read: (value: unknown, model: Model) => T): T | undefined =>
    file[field] === undefined || file[field] === null ? undefined : read(file[field], model);
  return {
    starts: optional("starts", readStarts),
    rewards: optional("rewards", readRewards),
    discount: optional("discount", readDiscount),
    maxSteps: optional("maxSteps", (value) => expectWholeNumber(value, "maxSteps", MOST_STEPS)),
    rewardParts: optional("rewardParts", readRewardParts),
    frames: optional("frames", (value) => readFrames(value, statesOf(model))),
  };
}
