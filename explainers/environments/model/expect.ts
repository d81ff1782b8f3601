import { UserError } from "../../user-error.ts";
import { isList, type List, LongList } from "./long-list.ts";
import type { Transition } from "./model.ts";

/** A counted thing in a model, such as its 104 states. */
export type Count = { size: number; of: "state" | "action" | "feature" | "transition" | "part" };

function show(value: unknown): string {
  if (value === undefined) return "missing";
  if (isList(value)) return `a list of ${value.length}`;
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function wrongValue(value: unknown, place: string, wanted: string): UserError {
  return new UserError(`${place} is ${show(value)}, but must be ${wanted}.`);
}

export function expectObject(value: unknown, place: string): Record<string, unknown> {
  if (typeof value === "object" && value !== null && !isList(value)) return value as Record<string, unknown>;
  throw wrongValue(value, place, "an object");
}

type ReadEntry<T> = (entry: unknown, place: string, index: number) => T;

function expectLength(value: unknown, place: string, count: Count | undefined): unknown[] | LongList {
  if (isList(value) && (!count || value.length === count.size)) return value;
  throw wrongValue(value, place, count ? `a list of ${count.size}, one for each ${count.of}` : "a list");
}

/** Reads each entry of a list, which must have one entry for each of `count`, if that is given. */
export function expectList<T>(
  value: unknown,
  place: string,
  count: Count | undefined,
  read: ReadEntry<T>,
): T[] {
  return expectLength(value, place, count).map((entry, index) => read(entry, `${place}[${index}]`, index));
}

/** As `expectList`, but a long list is not kept: `read` is called again for an entry that is wanted. */
export function expectLongList<T>(
  value: unknown,
  place: string,
  count: Count | undefined,
  read: ReadEntry<T>,
): List<T> {
  const list = expectLength(value, place, count);
  if (list instanceof LongList)
    return list.mapLazily((entry, index) => read(entry, `${place}[${index}]`, index));
  return expectList(list, place, count, read) as List<T>;
}

/** Names that look alike are alike, however they were padded or their accents composed. */
export function tidyName(name: string): string {
  return name.trim().normalize();
}

export function expectName(value: unknown, place: string): string {
  if (typeof value === "string" && value.trim() !== "") return tidyName(value);
  throw wrongValue(value, place, "a name in quotes");
}

export function expectNames(value: unknown, place: string): string[] {
  const seen = new Set<string>();
  return expectList(value, place, undefined, (entry, entryPlace) => {
    const name = expectName(entry, entryPlace);
    if (seen.has(name)) throw wrongValue(name, entryPlace, "a name that is not yet used");
    seen.add(name);
    return name;
  });
}

export function expectWholeNumber(value: unknown, place: string, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw wrongValue(value, place, `a whole number from 1 to ${most.toLocaleString("en")}`);
}

export function expectNumber(value: unknown, place: string): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw wrongValue(value, place, "a finite number");
}

export function expectIndex(value: unknown, place: string, { size, of }: Count): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < size) return value;
  throw wrongValue(value, place, `the index of ${of === "action" ? "an" : "a"} ${of}, from 0 to ${size - 1}`);
}

const TOLERANCE = 1e-6;

export function expectProbability(value: unknown, place: string): number {
  if (typeof value === "number" && value >= 0 && value <= 1 + TOLERANCE) return value;
  throw wrongValue(value, place, "a probability, from 0 to 1");
}

export function expectSumOfOne(probabilities: readonly number[], place: string): void {
  const sum = probabilities.reduce((total, probability) => total + probability, 0);
  // The hair's breadth admits 0.333333 three times, which rounding puts just outside.
  if (Math.abs(sum - 1) <= TOLERANCE + 1e-12) return;
  throw new UserError(
    `The probabilities in ${place} sum to ${Number(sum.toPrecision(9))}, but must sum to 1.`,
  );
}

/** A distribution over states, or an empty list. `role` is what a message calls each state. */
export function expectOutcomes(value: unknown, place: string, states: Count, role: string): Transition[] {
  const outcomes = expectList(value, place, undefined, (pair, pairPlace): Transition => {
    if (!isList(pair) || pair.length !== 2)
      throw wrongValue(pair, pairPlace, `a pair [${role}, probability]`);
    const [state, probability] = Array.isArray(pair) ? pair : pair.map((entry) => entry);
    return [expectIndex(state, `${pairPlace}[0]`, states), expectProbability(probability, `${pairPlace}[1]`)];
  });
  const probabilities = outcomes.map(([, probability]) => probability);
  if (outcomes.length > 0) expectSumOfOne(probabilities, place);
  return outcomes;
}
