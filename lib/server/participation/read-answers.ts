import type { AnswerSheet } from "#lib/core/records/response-rows.ts";
import { plainSql } from "../db/client.ts";
import type { Sql } from "../db/sql.ts";

type Packed = { id: string; outcome: string | null; answers: string | null };

/**
 * By participant. The driver's cost is for each row, so the database packs a participant's answers into one.
 * The outcome comes in the same statement, so that erased answers are never taken for missing ones.
 */
export async function readAnswers(
  participantIds: string[],
  sql: Sql = plainSql(),
): Promise<Map<string, AnswerSheet>> {
  const packed = await sql.query<Packed>`
    SELECT p."id", CAST(p."outcome" AS TEXT) AS "outcome", (
       SELECT string_agg(concat_ws('|', a."position", a."question", a."responseMs", a."hiddenMs",
         CASE WHEN a."timedOut" THEN 1 ELSE 0 END,
         replace(replace(a."value", '%', '%25'), '|', '%7C')), '|')
       FROM "Answer" a WHERE a."participantId" = p."id"
     ) AS "answers" FROM "Participant" p WHERE p."id" IN ${participantIds}`;
  return new Map(
    packed.map(({ id, outcome, answers }) => [
      id,
      { withdrawn: outcome === "withdrawn", answers: unpack(answers) },
    ]),
  );
}

function unpack(packed: string | null): AnswerSheet["answers"] {
  const answers: AnswerSheet["answers"] = [];
  const fields = packed?.split("|") ?? [];
  for (let at = 0; at < fields.length; at += 6) {
    const [position, value] = [Number(fields[at]), fields[at + 5]];
    answers[position] ??= [];
    answers[position].push({
      question: fields[at + 1],
      responseMs: Number(fields[at + 2]),
      hiddenMs: Number(fields[at + 3]),
      timedOut: fields[at + 4] === "1",
      value: value.includes("%") ? decodeURIComponent(value) : value,
    });
  }
  return answers;
}
