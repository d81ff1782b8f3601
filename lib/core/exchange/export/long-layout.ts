import { placeholderRow } from "../../analysis/response-row.ts";
import { isCorrect } from "../../analysis/score-answers.ts";
import { joined, remembered } from "../../common/collections.ts";
import { levelIn } from "../../common/factors.ts";
import { type Assignment, optionsKey, sidesAt } from "../../flow/assignment.ts";
import { SEPARATOR } from "../../questions/answer.ts";
import { valuesShown } from "../../questions/compile-test.ts";
import { type StoredRow, storedId } from "../../records/response-rows.ts";
import type { Selection } from "../../records/selection.ts";
import type { StudyDesign } from "../../study/design-format.ts";
import type { Screen } from "../../study/version.ts";
import {
  cellsUnder,
  DESIGN_COLUMNS,
  FACTOR_PREFIX,
  LIMIT_COLUMNS,
  LONG_COLUMNS,
  type LongColumn,
  OUTCOME_COLUMNS,
  toCell,
} from "../long-format.ts";
import {
  column,
  type ExportColumn,
  type Exported,
  type Identify,
  type Layout,
  participantColumns,
  quoteCell,
  readCell,
  readCells,
  toLine,
  UNPLAYED_VIDEOS,
} from "./columns.ts";

export const LONG_FORMAT = "xrl-long/1";

type Answered = { row: StoredRow; conditionId: string; assignment: Assignment; screen?: Screen };

const ANSWER_COLUMNS = [
  column<Answered>(
    "hidden_ms",
    "Milliseconds for which the screen's tab was hidden.",
    ({ row }) => row.hiddenMs,
    { holds: "number" },
  ),
  column<Answered>("condition_id", "The condition's id in the study file.", ({ conditionId }) => conditionId),
  column<Answered>(
    "label",
    "What the condition was called for this participant.",
    ({ conditionId, assignment }) => assignment.labels[conditionId],
  ),
  column<Answered>(
    "swapped",
    "true if the screen's pair of pictures had changed sides. The answer names the picture, not its side.",
    ({ row, assignment }) => assignment.swapped.includes(row.position ?? -1) || undefined,
    { holds: "boolean" },
  ),
];

const SHOWN_COLUMNS = [
  column<Answered>(
    "correct",
    "Whether a scored answer is right; empty if there is none.",
    ({ row }) => (row.expected && row.answer ? isCorrect(row) : undefined),
    { holds: "boolean" },
  ),
  column<Answered>(
    "sides",
    "The names of the screen's sides, in the order in which they stood.",
    ({ row, assignment, screen }) =>
      screen?.sides || screen?.paired
        ? (sidesAt(assignment, row.position ?? -1) ?? [0, 1])
            .flatMap((side) => screen.stimuli[side].name ?? [])
            .join(SEPARATOR)
        : undefined,
  ),
  column<Answered>(
    "option_order",
    "The question's options as they were shown, if they were shuffled.",
    ({ row, assignment, screen }) => {
      const question = assignment.options && screen?.questions.find(({ id }) => id === row.measure);
      if (!screen || !question?.pinned) return undefined;
      const shown = assignment.options?.[optionsKey(screen, { ...question, id: storedId(question.id) })];
      return valuesShown({ ...question, shown }).join(SEPARATOR);
    },
  ),
];

const FILE_COLUMNS = [
  { name: "format", description: "The version of this file's format." },
  { name: "plan", description: "The analysis plan as JSON, in the first row only." },
  { name: "plan_note", description: "Beside the plan: why pooled versions confirm nothing, if they do not." },
];

const DESIGN_COLUMN = { name: "design", description: "The study's design as JSON, in the first row only." };

/** A spreadsheet cuts a longer cell short, and some CSV readers refuse one. */
const LONGEST_CELL = 32_767;

/** The rows tell where each question was asked too, so that part can go if the cell is too small. */
function writeDesign(design: StudyDesign): string {
  const whole = JSON.stringify(design);
  return whole.length <= LONGEST_CELL ? whole : JSON.stringify({ ...design, measures: undefined });
}

/** Neighbouring cells, and all the rows that have them alike; or one cell that is its answer's own. */
type Part =
  | { alikeFor: "participant" | "question"; read(answered: Answered, participant: Exported): string[] }
  | { alikeFor?: undefined; read(answered: Answered): string };

function ownCells(columns: ExportColumn<Answered>[]): Part[] {
  return columns.map((each) => ({ read: (answered) => readCell(each, answered) }));
}

const OF_PARTICIPANT: LongColumn["field"][] = ["participant", "status", "kind", "finished"];
const OF_ANSWER: LongColumn["field"][] = ["answer", "responseMs", "position", "outcome", "credit"];

function toParts(columns: readonly LongColumn[]): Part[] {
  const runs: { alikeFor: Part["alikeFor"]; own: LongColumn[] }[] = [];
  for (const each of columns) {
    const alikeFor = OF_ANSWER.includes(each.field)
      ? undefined
      : OF_PARTICIPANT.includes(each.field)
        ? "participant"
        : "question";
    const last = runs.at(-1);
    if (alikeFor && last?.alikeFor === alikeFor) last.own.push(each);
    else runs.push({ alikeFor, own: [each] });
  }
  return runs.map(
    ({ alikeFor, own }): Part =>
      alikeFor
        ? { alikeFor, read: ({ row }) => cellsUnder(own, row) }
        : { read: ({ row }) => toCell(row[own[0].field]) },
  );
}

/** One row an answer. Everyone who started is in it, so that its reader counts as the page does. */
export function longLayout(selection: Selection, identify: Identify): Layout {
  const ofParticipant = participantColumns(selection, identify);
  const conditionIds = new Map([...selection.conditionNames].map(([id, name]) => [name, id]));
  const last = [
    ...SHOWN_COLUMNS,
    ...selection.design.factors
      .slice(1)
      .map(({ id, levels }) =>
        column<Answered>(
          FACTOR_PREFIX + id,
          `The level of the factor ${id}: ${levels.join(", ")}.`,
          ({ row }) => levelIn(row.factors, id),
          { values: levels },
        ),
      ),
  ];
  const ofOutcome = [...OUTCOME_COLUMNS, ...DESIGN_COLUMNS];
  const partsWith = (plan: string[], design: string): Part[] => [
    ...toParts(LONG_COLUMNS),
    ...ownCells(ANSWER_COLUMNS),
    {
      alikeFor: "participant",
      read: (_, participant) => [
        ...readCells(ofParticipant, participant),
        LONG_FORMAT,
        ...plan,
        ...readCells([UNPLAYED_VIDEOS], participant),
      ],
    },
    { alikeFor: "question", read: ({ row }) => [...cellsUnder(LIMIT_COLUMNS, row), design] },
    ...toParts(ofOutcome),
    ...ownCells(last),
  ];
  const parts = partsWith(["", ""], "");
  let firstParts: Part[] | undefined = partsWith(
    [JSON.stringify(selection.plan), selection.poolingNote ?? ""],
    writeDesign(selection.design),
  );
  const listAnswered = ({ rows, entry, assignment, version }: Exported): Answered[] =>
    (rows.length > 0 ? rows : [placeholderRow(entry)]).map((row) => ({
      row,
      conditionId: conditionIds.get(row.condition) ?? "",
      assignment,
      screen: version.screens[assignment.order[row.position ?? -1]],
    }));
  const cellsOf = (answered: Answered, participant: Exported): string[] => {
    const own = firstParts ?? parts;
    firstParts = undefined;
    return joined(
      own.map((part) => (part.alikeFor ? part.read(answered, participant) : [part.read(answered)])),
    );
  };
  /** By screen, condition and question: the text of its parts. */
  const written = new Map<Screen, Map<string, Map<string, string[]>>>();
  return {
    columns: [
      ...LONG_COLUMNS.map((each) =>
        each.name === "condition" ? { ...each, values: [...conditionIds.keys()] } : each,
      ),
      ...ANSWER_COLUMNS,
      ...ofParticipant,
      ...FILE_COLUMNS,
      UNPLAYED_VIDEOS,
      ...LIMIT_COLUMNS,
      DESIGN_COLUMN,
      ...ofOutcome,
      ...last,
    ],
    rowsOf: (participant) => listAnswered(participant).map((answered) => cellsOf(answered, participant)),
    linesOf(participant: Exported): string[] {
      const ofThem: string[] = [];
      return listAnswered(participant).map((answered) => {
        const { row, screen } = answered;
        // Two questions of a screen may be coded by one criterion, which is then the measure of both.
        if (firstParts || !screen || participant.codes.length > 0)
          return toLine(cellsOf(answered, participant));
        const byQuestion = remembered(
          remembered(written, screen, () => new Map()),
          row.condition,
          () => new Map<string, string[]>(),
        );
        const ofQuestion = remembered(byQuestion, row.measure, (): string[] => []);
        const texts = parts.map((part, place) => {
          if (!part.alikeFor) return quoteCell(part.read(answered));
          const known = part.alikeFor === "question" ? ofQuestion : ofThem;
          known[place] ??= toLine(part.read(answered, participant));
          return known[place];
        });
        return texts.join(",");
      });
    },
  };
}
