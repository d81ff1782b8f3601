import { placeholderRow } from "../../analysis/response-row.ts";
import { isCorrect } from "../../analysis/score-answers.ts";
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
  OUTCOME_COLUMNS,
  rowToCells,
} from "../long-format.ts";
import {
  column,
  type Exported,
  type Identify,
  type Layout,
  participantColumns,
  readCells,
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
  let plan = [JSON.stringify(selection.plan), selection.poolingNote ?? ""];
  let design = writeDesign(selection.design);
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
    rowsOf(participant: Exported): string[][] {
      const { rows, entry, assignment, version } = participant;
      const shared = readCells(ofParticipant, participant);
      const [unplayed] = readCells([UNPLAYED_VIDEOS], participant);
      return (rows.length > 0 ? rows : [placeholderRow(entry)]).map((row) => {
        const answered = {
          row,
          conditionId: conditionIds.get(row.condition) ?? "",
          assignment,
          screen: version.screens[assignment.order[(row as StoredRow).position ?? -1]],
        };
        const cells = rowToCells(row);
        readCells(ANSWER_COLUMNS, answered, cells);
        cells.push(...shared, LONG_FORMAT, plan[0], plan[1], unplayed);
        cellsUnder(LIMIT_COLUMNS, row, cells);
        cells.push(design);
        cellsUnder(ofOutcome, row, cells);
        readCells(last, answered, cells);
        plan = ["", ""];
        design = "";
        return cells;
      });
    },
  };
}
