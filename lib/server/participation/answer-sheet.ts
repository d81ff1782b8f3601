import type { StimulusEvent } from "#lib/core/common/activity.ts";
import { groupBy } from "#lib/core/common/group-by.ts";
import type { Answer, EventLog } from "../db/generated/sqlite/client.ts";
import type { Sql } from "../db/sql.ts";
import type { Respondent } from "./find-participant.ts";
import { readAnswersAt, type StoredAnswer } from "./read-stored.ts";

/** Collects many participants' screens within a transaction, and writes them in a few statements. */
export class AnswerSheet {
  readonly #sql: Sql;
  /** By participant: over how many screens they have moved. */
  readonly #advanced = new Map<string, number>();
  #rows: Answer[] = [];
  #logs: EventLog[] = [];
  #lastSeenAt = new Date(0);

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Also moves `participant` itself on, so that a copy of the request in the same commit finds its screen saved. */
  async addScreen(
    participant: Respondent,
    rows: Answer[],
    { progress, now, events = [] }: { progress: number; now: Date; events?: StimulusEvent[] },
  ): Promise<void> {
    if (this.#advanced.has(participant.id)) await this.write();
    this.#advanced.set(participant.id, progress - participant.progress);
    this.#rows.push(...rows);
    if (events.length > 0)
      this.#logs.push({
        participantId: participant.id,
        position: participant.progress,
        events: JSON.stringify(events),
      });
    this.#lastSeenAt = now;
    participant.progress = progress;
  }

  /** Includes what was added and is not yet written. A query here keeps the whole commit waiting, so it is made only if needed. */
  async answersAt(participantId: string, positions: number[]): Promise<StoredAnswer[]> {
    const added = this.#rows.filter(
      (row) => row.participantId === participantId && positions.includes(row.position),
    );
    const earlier = positions.filter((position) => !added.some((row) => row.position === position));
    return [...added, ...(await readAnswersAt(this.#sql, participantId, earlier))];
  }

  async write(): Promise<void> {
    if (this.#advanced.size === 0) return;
    await this.#sql.insert("Answer", this.#rows);
    await this.#sql.insert("EventLog", this.#logs);
    for (const [increment, moved] of groupBy(this.#advanced, ([, screens]) => screens)) {
      await this.#sql.query`
        UPDATE "Participant" SET "progress" = "progress" + ${increment}, "lastSeenAt" = ${this.#lastSeenAt}
        WHERE "id" IN ${moved.map(([id]) => id)}`;
    }
    this.#advanced.clear();
    this.#rows = [];
    this.#logs = [];
  }
}
