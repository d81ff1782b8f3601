import { type Random, seededRandom } from "#explainers/math/random.ts";
import { LONG_HEADER } from "#lib/core/exchange/long-format.ts";
import { writeLarge } from "./large-files.ts";

// Simulated participants with 40 answers each. Each shape gives the arguments of `xrl analyze` for a file of so many bytes.

const QUESTIONS = Array.from({ length: 40 }, (_, question) => question);
const isScored = (question: number): boolean => question < 30;
const conditionOf = (question: number): string => (question % 2 ? "ssx" : "viper-d");
const measureOf = (question: number): string => (isScored(question) ? "intent" : `rating-${question >> 1}`);
const expectedOf = (question: number): string => (isScored(question) ? "Eat" : "");

function answerTo(question: number, random: Random): string {
  if (!isScored(question)) return String(1 + random.below(5));
  return random.next() < 0.4 + 0.01 * question ? "Eat" : "Hunt";
}

function* people(
  header: string,
  most: number,
  linesOf: (id: string, random: Random) => string,
): Generator<string> {
  const random = seededRandom("limits", 1);
  let size = 0;
  for (let person = 0, text = header; size + text.length <= most; person++) {
    yield text;
    size += text.length;
    text = linesOf(String(person).padStart(24, "p"), random);
  }
}

const sixCells = (id: string, question: number, random: Random): string =>
  `${id},${conditionOf(question)},item-${question},${measureOf(question)},${expectedOf(question)},${answerTo(question, random)}`;

function sixColumns(characters: number, start = ""): Iterable<string> {
  return people(`${start}${LONG_HEADER.slice(0, 6)}\n`, characters, (id, random) =>
    QUESTIONS.map((question) => `${sixCells(id, question, random)}\n`).join(""),
  );
}

function ownColumns(bytes: number): Iterable<string> {
  const lineOf = (id: string, question: number, random: Random): string => {
    const kind = isScored(question) ? "choice,Unclear,0.5,,," : "likert,,,,5,false";
    return `${sixCells(id, question, random)},completed,simulated,task,${kind},${random.below(9000)},${question},true\n`;
  };
  return people(`${LONG_HEADER}\n`, bytes, (id, random) =>
    QUESTIONS.map((question) => lineOf(id, question, random)).join(""),
  );
}

/** With a timer's columns beside each question, which no key names. */
function qualtrics(bytes: number): Iterable<string> {
  const titles = QUESTIONS.flatMap((question) =>
    ["", "_First Click", "_Last Click", "_Page Submit", "_Click Count", "_DO"].map(
      (end) => `Q${question}${end}`,
    ),
  );
  return people(`StartDate,Status,Finished,RecordedDate,ResponseId,${titles}\n`, bytes, (id, random) => {
    const time = new Date(1.7e12 + 1000 * random.below(1e8)).toISOString().slice(0, 19).replace("T", " ");
    const seconds = (): number => random.below(60_000) / 1000;
    const cells = QUESTIONS.map((question) => [
      answerTo(question, random),
      seconds(),
      seconds(),
      seconds(),
      1,
      "Eat|Hunt|Unclear",
    ]);
    return `${time},IP Address,True,${time},R_${id},${cells}\n`;
  });
}

const KEY = [
  "column,condition,measure,expected\n",
  ...QUESTIONS.map((each) => `Q${each},${conditionOf(each)},${measureOf(each)},${expectedOf(each)}\n`),
];

export const RESPONSE_SHAPES: Record<string, (bytes: number) => string[]> = {
  "six columns": (bytes) => [writeLarge("long.csv", sixColumns(bytes), bytes)],
  "18 columns": (bytes) => [writeLarge("own.csv", ownColumns(bytes), bytes)],
  "UTF-16": (bytes) => [writeLarge("utf-16.csv", sixColumns(bytes / 2, "\ufeff"), bytes, "utf16le")],
  Qualtrics: (bytes) => [
    writeLarge("wide.csv", qualtrics(bytes), bytes),
    "--key",
    writeLarge("key.csv", KEY),
  ],
};
