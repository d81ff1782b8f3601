import type { ResponseRow, RosterEntry } from "../analysis/response-row.ts";

type Given = Pick<ResponseRow, "answer" | "responseMs" | "position" | "outcome" | "credit">;

/**
 * A row in a third of the memory, which the analysis mostly waits for. It keeps what was given, and reads the rest from
 * its participant and from a whole row of the same question. A spread would lose those fields: copy it with `changed`.
 */
export class CompactRow implements Record<keyof ResponseRow, unknown> {
  readonly #asked: ResponseRow;
  readonly participant: string;
  readonly answer: string;
  readonly responseMs: Given["responseMs"];
  readonly position: Given["position"];
  readonly outcome: Given["outcome"];
  readonly credit: Given["credit"];
  readonly #entry: RosterEntry;

  constructor(entry: RosterEntry, asked: ResponseRow, given: Given) {
    this.#asked = asked;
    this.participant = entry.participant;
    this.answer = given.answer;
    this.responseMs = given.responseMs;
    this.position = given.position;
    this.outcome = given.outcome;
    this.credit = given.credit;
    this.#entry = entry;
  }

  // Written out, since V8 would not inline getters that one loop had made.
  get status(): ResponseRow["status"] {
    return this.#entry.status;
  }
  get kind(): ResponseRow["kind"] {
    return this.#entry.kind;
  }
  get finished(): ResponseRow["finished"] {
    return this.#entry.finished;
  }
  get condition(): ResponseRow["condition"] {
    return this.#asked.condition;
  }
  get item(): ResponseRow["item"] {
    return this.#asked.item;
  }
  get measure(): ResponseRow["measure"] {
    return this.#asked.measure;
  }
  get measureName(): ResponseRow["measureName"] {
    return this.#asked.measureName;
  }
  get expected(): ResponseRow["expected"] {
    return this.#asked.expected;
  }
  get purpose(): ResponseRow["purpose"] {
    return this.#asked.purpose;
  }
  get type(): ResponseRow["type"] {
    return this.#asked.type;
  }
  get unsure(): ResponseRow["unsure"] {
    return this.#asked.unsure;
  }
  get chance(): ResponseRow["chance"] {
    return this.#asked.chance;
  }
  get scale(): ResponseRow["scale"] {
    return this.#asked.scale;
  }
  get points(): ResponseRow["points"] {
    return this.#asked.points;
  }
  get lowest(): ResponseRow["lowest"] {
    return this.#asked.lowest;
  }
  get reversed(): ResponseRow["reversed"] {
    return this.#asked.reversed;
  }
  get answerMin(): ResponseRow["answerMin"] {
    return this.#asked.answerMin;
  }
  get answerMax(): ResponseRow["answerMax"] {
    return this.#asked.answerMax;
  }
  get tolerance(): ResponseRow["tolerance"] {
    return this.#asked.tolerance;
  }
  get advice(): ResponseRow["advice"] {
    return this.#asked.advice;
  }
  get stage(): ResponseRow["stage"] {
    return this.#asked.stage;
  }
  get repeats(): ResponseRow["repeats"] {
    return this.#asked.repeats;
  }
  get baseItem(): ResponseRow["baseItem"] {
    return this.#asked.baseItem;
  }
  get factors(): ResponseRow["factors"] {
    return this.#asked.factors;
  }
}
