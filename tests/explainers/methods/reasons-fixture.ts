import { subjectOf } from "#tests/support/models.ts";

/** Every combination of three features with these numbers of values. Each action stays put, and `choose` is the policy. */
export function factorial(sizes: number[], choose: (features: number[]) => number, more = {}) {
  const states = sizes.reduce(
    (rows, size) => rows.flatMap((row) => Array.from({ length: size }, (_, value) => [...row, value])),
    [[]],
  );
  const actions = ["first", "second", "third"];
  const subject = subjectOf({
    format: "xrl-model/1",
    name: "Factorial",
    actions,
    features: ["a", "b", "c"],
    states,
    terminal: states.map(() => false),
    transitions: states.map((_, state) => actions.map(() => [[state, 1]])),
    policy: states.map(choose),
    predicates: {},
    ...more,
  });
  return { states, subject };
}

/** A built-in game's subject with a policy that is sure of `choose`. */
export function scripted(subject, choose) {
  const probabilities = (state) => subject.game.actions.map((_, action) => Number(action === choose(state)));
  return { ...subject, policy: { probabilities } };
}
