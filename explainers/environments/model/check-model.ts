import { distance } from "fastest-levenshtein";
import { UserError } from "../../user-error.ts";
import {
  type Count,
  expectIndex,
  expectList,
  expectLongList,
  expectName,
  expectNames,
  expectNumber,
  expectObject,
  expectOutcomes,
  expectProbability,
  expectSumOfOne,
  wrongValue,
} from "./expect.ts";
import { isList } from "./long-list.ts";
import type { Model } from "./model.ts";
import { ADDED_FIELDS, readAdditions } from "./read-additions.ts";

const NEWEST_VERSION = 2;
const FIELDS = [
  "format",
  "name",
  "actions",
  "features",
  "states",
  "terminal",
  "transitions",
  "policy",
  "predicates",
  "q",
];

/** Other fields are the researcher's own notes, but a misspelt `predicates` would lose the goal unnoticed. */
function refuseMisspellings(file: Record<string, unknown>, fields: readonly string[]): void {
  const others = Object.keys(file).filter((key) => key.length < 20 && !fields.includes(key));
  for (const field of fields.filter((name) => file[name] === undefined)) {
    const near = others.find((key) => distance(key.toLowerCase(), field) <= Math.floor(field.length / 5));
    if (near !== undefined) throw new UserError(`There is no field "${near}". Did you mean "${field}"?`);
  }
}

function readVersion(format: unknown): number {
  const version = Number(typeof format === "string" && /^xrl-model\/([1-9]\d{0,5})$/.exec(format)?.[1]);
  if (!version) throw wrongValue(format, "format", '"xrl-model/1" or "xrl-model/2"');
  if (version <= NEWEST_VERSION) return version;
  throw new UserError(
    `It is ${format}, from a newer xrl-study. This one reads up to xrl-model/${NEWEST_VERSION}, so update it.`,
  );
}

function readFeatureValue(value: unknown, place: string): number {
  return typeof value === "boolean" ? Number(value) : expectNumber(value, place);
}

function readFlag(value: unknown, place: string): boolean {
  if (typeof value === "boolean" || value === 0 || value === 1) return Boolean(value);
  throw wrongValue(value, place, "true or false");
}

function readChoice(value: unknown, place: string, actions: Count): number | number[] {
  return isList(value)
    ? expectList(value, place, actions, expectProbability)
    : expectIndex(value, place, actions);
}

function checkPlay({ actions, terminal, transitions, policy }: Model): void {
  for (let state = 0; state < terminal.length; state++) {
    if (terminal[state]) continue;
    const choice = policy.at(state);
    if (transitions.at(state).every((outcomes) => outcomes.length === 0)) {
      throw new UserError(`transitions[${state}] has no legal action, but terminal[${state}] is false.`);
    }
    if (typeof choice !== "number") expectSumOfOne(choice, `policy[${state}]`);
    const illegal = transitions
      .at(state)
      .findIndex(
        (outcomes, action) =>
          outcomes.length === 0 && (typeof choice === "number" ? choice === action : choice[action] > 0),
      );
    if (illegal >= 0) {
      throw new UserError(
        `policy[${state}] takes the action "${actions[illegal]}", which is illegal there: transitions[${state}][${illegal}] is empty.`,
      );
    }
  }
}

/** Stops at the first fault and names its place. A schema library would list millions in a large file. */
export function checkModel(json: unknown): Model {
  const file = expectObject(json, "The file's content");
  refuseMisspellings(file, ["format"]);
  const hasAdditions = readVersion(file.format) > 1;
  refuseMisspellings(file, hasAdditions ? [...FIELDS, ...ADDED_FIELDS] : FIELDS);
  const name = expectName(file.name, "name");
  const actions = expectNames(file.actions, "actions");
  if (actions.length === 0) throw new UserError("actions is empty, but must name at least one action.");
  const features = expectNames(file.features, "features");
  const perFeature: Count = { size: features.length, of: "feature" };
  const states = expectLongList(file.states, "states", undefined, (row, place) =>
    expectList(row, place, perFeature, readFeatureValue),
  );
  if (states.length === 0) throw new UserError("states is empty, but must hold at least one state.");

  const perState: Count = { size: states.length, of: "state" };
  const perAction: Count = { size: actions.length, of: "action" };
  const terminal = expectList(file.terminal, "terminal", perState, readFlag);
  const transitions = expectLongList(file.transitions, "transitions", perState, (row, place, state) =>
    terminal[state] && isList(row) && row.length === 0
      ? []
      : expectList(row, place, perAction, (outcomes, actionPlace) =>
          expectOutcomes(outcomes, actionPlace, perState, "nextState"),
        ),
  );
  const policy = expectLongList(file.policy, "policy", perState, (choice, place, state) =>
    terminal[state] && choice === null ? 0 : readChoice(choice, place, perAction),
  );
  const predicates = Object.entries(expectObject(file.predicates ?? {}, "predicates")).map(
    ([predicate, members]) => [
      predicate,
      expectLongList(members, `predicates.${predicate}`, undefined, (state, place) =>
        expectIndex(state, place, perState),
      ),
    ],
  );
  const model: Model = {
    name,
    actions,
    features,
    states,
    terminal,
    transitions,
    policy,
    predicates: Object.fromEntries(predicates),
  };
  checkPlay(model);
  if (hasAdditions) Object.assign(model, readAdditions(file, model));
  if (file.q === undefined || file.q === null) return model;
  const q = expectLongList(file.q, "q", perState, (row, place, state) =>
    expectList(
      terminal[state] ? (row ?? actions.map(() => 0)) : row,
      place,
      perAction,
      (value, valuePlace, action) => {
        const isIllegal = !terminal[state] && transitions.at(state)[action].length === 0;
        const number = expectNumber(terminal[state] || isIllegal ? (value ?? 0) : value, valuePlace);
        return isIllegal ? -Infinity : number;
      },
    ),
  );
  return { ...model, q };
}
