import { median } from "simple-statistics";
import { byName, splitBy } from "../common/collections.ts";
import { SEPARATOR } from "../questions/answer.ts";
import { measuredAs } from "../questions/registry.ts";
import { meanOf } from "./list-measures.ts";
import type { AnswerCounts, FreeText, ItemAccuracy, Places } from "./results.ts";
import { type Answers, isCorrect, isUnclear, unsureAnswer } from "./score-answers.ts";

export function countAnswers({ scored, choices, placed }: Answers): AnswerCounts[] {
  const named = placed.length > 0 ? scored.filter((row) => measuredAs(row) !== "place") : scored;
  const cells = splitBy(
    choices.length > 0 ? named.concat(choices) : named,
    (row) => row.measure,
    (row) => row.condition,
    (row) => row.expected,
  );
  return cells.map((rows) => {
    const { measure, condition, expected } = rows[0];
    const counts = new Map<string, number>();
    for (const { answer } of rows) counts.set(answer, (counts.get(answer) ?? 0) + 1);
    const answers = [...counts]
      .sort(([a], [b]) => byName(a, b))
      .map(([answer, count]) => ({ answer, count, share: count / rows.length }));
    return {
      measure,
      condition,
      expected,
      unsure: unsureAnswer(rows[0]) ?? null,
      total: rows.length,
      answers,
    };
  });
}

export function scoreItems({ scored, scoreOf }: Answers): ItemAccuracy[] {
  const cells = splitBy(
    scored,
    (row) => row.condition,
    (row) => row.item,
    (row) => row.measure,
    (row) => row.expected,
  );
  return cells.map((rows) => {
    const { item, measure, condition, expected } = rows[0];
    let [correct, unclear] = [0, 0];
    // One pass: an item's rows lie far apart in memory.
    const accuracy = meanOf(rows, (row) => {
      correct += Number(isCorrect(row));
      unclear += Number(isUnclear(row));
      return scoreOf(row);
    });
    return {
      item,
      measure,
      condition,
      expected,
      n: rows.length,
      correct,
      unclear,
      accuracy,
    };
  });
}

export function listPlaces({ placed }: Answers): Places[] {
  const numbersIn = (text: string): number[] => text.split(SEPARATOR.trim()).map(Number);
  const readable = placed.filter(({ answer }) => numbersIn(answer).filter(Number.isFinite).length === 2);
  const cells = splitBy(
    readable,
    (row) => row.measure,
    (row) => row.item,
    (row) => row.condition,
  );
  return cells.map((rows) => {
    const { measure, condition, item, expected } = rows[0];
    const points = rows.map(({ answer }) => numbersIn(answer)).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const middle = (axis: number): number => median(points.map((point) => point[axis]));
    const area = expected ? numbersIn(expected) : null;
    return { measure, condition, item, area, n: rows.length, median: [middle(0), middle(1)], points };
  });
}

export function listFreeText({ text }: Answers): FreeText[] {
  return splitBy(
    text,
    (row) => row.measure,
    (row) => row.condition,
    (row) => row.item,
  )
    .flat()
    .map(({ participant, condition, item, measure, answer }) => ({
      participant,
      condition,
      item,
      measure,
      text: answer,
    }));
}
