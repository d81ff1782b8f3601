import { CORRECTIONS } from "./corrections.ts";
import { readOutput } from "./read-output.ts";

/** Only what another order of summing, or another machine, can do to a number. */
const TOLERANCE = 1e-9;
const MOST_LISTED = 12;

const show = (value) => JSON.stringify(value)?.slice(0, 200) ?? "missing";
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

function areClose(a, b) {
  // Relative, so that the smallest p is held too; but an exact zero may come out as a rounding error.
  return Math.abs(a - b) <= (a === 0 || b === 0 ? 1e-14 : TOLERANCE * Math.abs(a));
}

/** Where `today` does not hold what `released` held. It may have more fields, but a list keeps its length. */
export function differences(released, today, path = "") {
  if (released === undefined || released === today) return [];
  if (typeof released === "number" && typeof today === "number" && areClose(released, today)) return [];
  if (Array.isArray(released) && Array.isArray(today)) {
    if (released.length !== today.length)
      return [`${path} had ${released.length} entries, and has ${today.length}`];
    return released.flatMap((entry, index) => differences(entry, today[index], `${path}[${index}]`));
  }
  if (isRecord(released) && isRecord(today))
    return Object.keys(released).flatMap((key) => differences(released[key], today[key], `${path}.${key}`));
  return [`${path} was ${show(released)}, and is ${show(today)}`];
}

export function nameOf({ args, settings = {}, method = "GET", path, about }) {
  const asked = args ? [...Object.keys(settings), "xrl", ...args] : [method, path];
  return asked.join(" ") + (about ? ` (${about})` : "");
}

export function correctionsOf(version, question) {
  return CORRECTIONS.filter((each) => each.version === version && each.outputs.test(nameOf(question)));
}

/** Empty if today's answer to a kept question keeps the promise. */
export function brokenPromises(version, { question, answer: kept }, answer) {
  const name = nameOf(question);
  if (answer.status !== kept.status)
    return [`${name} ended with ${answer.status}, not ${kept.status}: ${show(answer.errors ?? answer.body)}`];
  const expected = readOutput(question, kept);
  for (const { correct } of correctionsOf(version, question)) correct(expected.body);
  return differences(expected, readOutput(question, answer))
    .slice(0, MOST_LISTED)
    .map((difference) => `${name}: ${difference}`);
}
