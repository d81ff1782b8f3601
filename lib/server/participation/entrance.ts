import { randomUUID } from "node:crypto";
import { sum } from "simple-statistics";
import { seededRandom } from "#explainers/math/random.ts";
import { UserError } from "#explainers/user-error.ts";
import type { Place } from "#lib/core/study/design.ts";
import type { Version } from "#lib/core/study/version.ts";
import type { Sql } from "../db/sql.ts";
import { findVersion } from "../versions/load-version.ts";
import { countPlaces, findPlace, type Occupancy } from "./find-place.ts";

/** What decides whether a study takes a newcomer. */
export type Entrance = { version: Version; state: string };

export type EntranceOf = (studyId: string) => Promise<Entrance>;

export async function readEntrance(sql: Sql, studyId: string): Promise<Entrance> {
  const version = await findVersion({ studyId }, sql);
  const [study] = await sql.query<{ state: string }>`SELECT "state" FROM "Study" WHERE "id" = ${studyId}`;
  if (!version || !study) throw new UserError("There is no study at this link.", "not-found");
  return { version, state: study.state };
}

/** Whether a newcomer would get a place. Counting the cells costs more the more have come, so it is done only near the target. */
export async function hasRoom(sql: Sql, version: Version, now: Date): Promise<boolean> {
  const target = version.definition.recruitment.targetPerCell;
  if (target === undefined) return true;
  const [{ started }] = await sql.query<{ started: number | string }>`
    SELECT COUNT(*) AS "started" FROM "Participant" WHERE "studyId" = ${version.studyId} AND "kind" = 'live'`;
  if (Number(started) < target * version.design.cells.length) return true;
  return (await countPlaces(sql, version, now)).some(({ held }) => sum(held) < target);
}

/** Gives out places within one transaction, which reads and counts each study once. */
export class Entrances {
  readonly #sql: Sql;
  readonly #entrances = new Map<string, Entrance>();
  readonly #occupancies = new Map<string, Occupancy[]>();

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  of: EntranceOf = async (studyId) => {
    const entrance = this.#entrances.get(studyId) ?? (await readEntrance(this.#sql, studyId));
    this.#entrances.set(studyId, entrance);
    return entrance;
  };

  /** Nothing if the study is full. The place counts as held once `take` is called. */
  async offerPlace(version: Version, now: Date): Promise<{ place: Place; take(): void } | undefined> {
    const occupancies = this.#occupancies.get(version.id) ?? (await countPlaces(this.#sql, version, now));
    this.#occupancies.set(version.id, occupancies);
    const place = findPlace(
      occupancies,
      version.definition.recruitment.targetPerCell,
      seededRandom(randomUUID()),
    );
    const take = (): void => {
      for (const { cell, held } of occupancies) if (cell === place?.cell) held[place.arm]++;
    };
    return place && { place, take };
  }
}
