import type { ParticipantValue } from "./results.ts";

/** Each participant once, with their value in the same place. */
export type Values = { participants: string[]; values: number[] };

/** One condition's values. A participant has the same number in all the columns of one `toColumns`. */
export type Column = Values & { condition: string; numbers: number[] };

/** Numbers the people, so that comparing columns looks up no names. */
export function toColumns(lists: (Values & { condition: string })[]): Column[] {
  const first = lists[0]?.participants ?? [];
  let known: Map<string, number> | undefined;
  const numberOf = (participant: string, place: number): number => {
    // Within participants, every list usually has the same people in the same order.
    if (first[place] === participant) return place;
    known ??= new Map(first.map((each, number) => [each, number]));
    const number = known.get(participant) ?? known.size;
    if (number === known.size) known.set(participant, number);
    return number;
  };
  return lists.map(({ condition, participants, values }) => ({
    condition,
    participants,
    values,
    numbers: participants.map(numberOf),
  }));
}

function countNumbers(columns: Column[]): number {
  let count = 0;
  for (const { numbers } of columns)
    for (let place = 0; place < numbers.length; place++) count = Math.max(count, numbers[place] + 1);
  return count;
}

/** By number: in how many of the columns each participant is. */
export function countPresence(columns: Column[]): Int32Array {
  const counts = new Int32Array(countNumbers(columns));
  for (const { numbers } of columns)
    for (let place = 0; place < numbers.length; place++) counts[numbers[place]]++;
  return counts;
}

/** How many are in at least so many of the columns. */
export function countPeople(columns: Column[], least = 1): number {
  const counts = countPresence(columns);
  let people = 0;
  for (let number = 0; number < counts.length; number++) if (counts[number] >= least) people++;
  return people;
}

export function keepPeople(columns: Column[], isKept: (number: number) => boolean): Column[] {
  return columns.map((column) => {
    const { condition, participants, values, numbers } = column;
    if (numbers.every(isKept)) return column;
    const kept = <T>(list: T[]): T[] => list.filter((_, place) => isKept(numbers[place]));
    return { condition, participants: kept(participants), values: kept(values), numbers: kept(numbers) };
  });
}

/** The values of columns that have the same people, each in the order of the first. */
export function alignValues(columns: Column[]): number[][] {
  const byNumber = new Float64Array(countNumbers(columns));
  return columns.map(({ numbers, values }) => {
    for (let place = 0; place < numbers.length; place++) byNumber[numbers[place]] = values[place];
    return columns[0].numbers.map((number) => byNumber[number]);
  });
}

export function listValues({ participants, values }: Values): ParticipantValue[] {
  return participants.map((participant, place) => ({ participant, value: values[place] }));
}
