import { UserError } from "#explainers/user-error.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import { assignmentOf } from "#lib/core/flow/assignment.ts";
import { Course, type Stored } from "#lib/core/flow/course.ts";
import {
  bonusOf,
  feedbackOn,
  isPassed,
  judgedAtEnd,
  judgedInFeedback,
  outcomeOf,
} from "#lib/core/flow/judge.ts";
import { randomCode } from "#lib/core/flow/new-participant.ts";
import type { Outcome } from "#lib/core/flow/participant.ts";
import type { AnswerReply, AnswerRequest } from "#lib/core/flow/protocol.ts";
import { idParameterOf, isIdGuessable } from "#lib/core/flow/recruiters.ts";
import { changedScreens, dependingOn } from "#lib/core/flow/screen-view.ts";
import { takeAnswers } from "#lib/core/flow/take-answers.ts";
import { unplayedPositions } from "#lib/core/flow/unplayed-videos.ts";
import { triesAt } from "#lib/core/flow/views.ts";
import { holds, whatComesNext } from "#lib/core/flow/what-comes-next.ts";
import { isAsked } from "#lib/core/questions/registry.ts";
import type { Version } from "#lib/core/study/version.ts";
import { participantTransaction } from "../db/client.ts";
import { settleInTurn, shareCommits } from "../db/share-commits.ts";
import type { Sql } from "../db/sql.ts";
import { loadVersion } from "../versions/load-version.ts";
import { AnswerSheet } from "./answer-sheet.ts";
import { findParticipants, type Respondent, refuseStranger } from "./find-participant.ts";
import { readFailedTries } from "./read-stored.ts";

type Sent = AnswerRequest & { tokenHash: string; now: Date };

type Turn = {
  sql: Sql;
  sheet: AnswerSheet;
  participant: Respondent;
  course: Course<Version>;
  request: Sent;
  /** The saved answers that the rules of this screen, of later ones and of those that it settles may test. */
  tested: Stored[];
};

const recordInSharedCommit = shareCommits(recordAll, { apartMs: 30 });

/**
 * Saves one screen's answers, and resolves only once they are committed. The first answer stands:
 * sending a screen again changes nothing and gets the same reply.
 */
export function recordAnswer({
  token,
  now = new Date(),
  ...request
}: AnswerRequest & { token: string; now?: Date }): Promise<AnswerReply> {
  return recordInSharedCommit({ ...request, tokenHash: sha256(token), now });
}

function recordAll(requests: Sent[]): Promise<PromiseSettledResult<AnswerReply>[]> {
  const hashes = requests.map(({ tokenHash }) => tokenHash);
  return participantTransaction(hashes, async (sql) => {
    const participants = await findParticipants(sql, hashes);
    const sheet = new AnswerSheet(sql);
    const ends = await settleInTurn(requests, (request) => {
      const participant = participants.get(request.tokenHash) ?? refuseStranger();
      return record({ sql, sheet, participant }, request);
    });
    await sheet.write();
    return ends;
  });
}

async function record(
  sender: Pick<Turn, "sql" | "sheet" | "participant">,
  request: Sent,
): Promise<AnswerReply> {
  const { sql, sheet, participant } = sender;
  const { position } = request;
  const course = new Course(await loadVersion(participant.versionId, sql), assignmentOf(participant));
  if (position >= course.length) throw new UserError(`This participant has no screen ${position}.`);
  const { progress, outcome } = participant;
  if (outcome && (position >= progress || outcome === "withdrawn")) return { progress, hasEnded: true };
  // Before anything is read of the answers, since a refusal of those would tell what the screen asks.
  if (position > progress)
    throw new UserError(`Screen ${progress} must be answered before screen ${position}.`, "conflict");

  const rules = [
    ...course.branching.filter((each) => each >= position),
    ...dependingOn(course, position, progress),
  ];
  const sources = new Set(
    rules.flatMap((each) => course.sourcesOf(each)).filter((source) => source < progress),
  );
  const turn = { ...sender, course, request, tested: await sheet.answersAt(participant.id, [...sources]) };
  // Another tab may have taken a branch that passes this screen over.
  const isReached = holds(course.ruleAt(position), course.givenIn(turn.tested));
  const rows = isReached ? takeAnswers(course, request, turn.tested) : undefined;
  const reply =
    rows && position === progress
      ? await save(turn, rows)
      : {
          progress,
          hasEnded: outcome !== null,
          isOverruled: !rows || (await differsFromStored(turn, rows)) || undefined,
        };
  if (reply.progress === position) return reply;
  const feedback = isReached ? await readFeedback(turn) : undefined;
  // Whoever has been sent away gets nothing that was withheld.
  if (reply.hasEnded) return { ...reply, feedback };
  const standing = { progress: reply.progress, answers: turn.tested };
  return {
    ...reply,
    feedback,
    screens: changedScreens(course, position, standing, { isUnread: feedback !== undefined }),
  };
}

async function differsFromStored(
  { sheet, participant, course, request }: Turn,
  rows: Stored[],
): Promise<boolean> {
  const stored = await sheet.answersAt(participant.id, [request.position]);
  const { recruitment } = course.version.definition;
  // Whoever has guessed an id must not find out that person's answers by trying each.
  const mayBeStranger = isIdGuessable(recruitment) && idParameterOf(recruitment) !== undefined;
  return course
    .screen(request.position)
    .questions.filter(isAsked)
    .some(({ id }) => {
      const row = stored.find(({ question }) => question === id);
      return (
        row?.value !== rows.find(({ question }) => question === id)?.value ||
        (mayBeStranger && row !== undefined && row.responseMs !== request.responseMs)
      );
    });
}

async function save(turn: Turn, rows: Stored[]): Promise<AnswerReply> {
  const { sql, sheet, participant, course, request, tested } = turn;
  const { position, attempt, responseMs, hiddenMs, videoFailed, events, now } = request;
  const { screen, screenOut } = course.at(position);
  const participantId = participant.id;
  const isGate = screen.purpose === "comprehension";
  const tries = isGate ? triesAt(course.version, screen) : 1;
  const wrongTries = isGate && !videoFailed ? await readFailedTries(sql, participantId, position) : [];
  const tried = (): string =>
    JSON.stringify(Object.fromEntries(rows.map((row) => [row.question, row.value])));
  const after = (failedTries: number): AnswerReply => ({
    progress: position,
    hasEnded: false,
    triesLeft: tries - failedTries,
    failedTries,
  });
  const earlier = wrongTries.find((wrongTry) => wrongTry.attempt === attempt);
  if (earlier) return { ...after(wrongTries.length), isOverruled: earlier.answers !== tried() || undefined };

  const spent = wrongTries.length + 1;
  tested.push(...rows);
  const givenAt = course.givenIn(tested);
  const next = whatComesNext(
    { position, isGate, videoFailed, ruleAt: course.ruleAt, givenAt },
    { isPassed: isPassed(screen, rows), triesLeft: tries - spent },
  );
  if (next === "retry") {
    await sql.insert("FailedTry", [{ participantId, position, attempt: spent, answers: tried() }]);
    await sql.query`UPDATE "Participant" SET "lastSeenAt" = ${now} WHERE "id" = ${participantId}`;
    return after(spent);
  }
  if (videoFailed) await noteUnplayed(turn, position);
  const stop =
    next === "failed" ? "failedComprehension" : holds(screenOut ?? false, givenAt) && "screenedOut";
  const shared = { participantId, responseMs, hiddenMs, savedAt: now, timedOut: request.timedOut || null };
  await sheet.addScreen(
    participant,
    rows.map((row) => ({ ...row, ...shared })),
    { progress: stop ? position + 1 : Number(next), now, events },
  );
  if (stop) await end(turn, stop);
  else if (participant.progress === course.length) {
    const answers = await sheet.answersAt(participantId, judgedAtEnd(course));
    await end(turn, outcomeOf(course, answers), bonusOf(course, answers));
  }
  return { progress: participant.progress, hasEnded: participant.outcome !== null };
}

async function noteUnplayed({ sql, participant }: Turn, position: number): Promise<void> {
  const unplayedVideos = JSON.stringify([...unplayedPositions(participant), position]);
  await sql.query`UPDATE "Participant" SET "unplayedVideos" = ${unplayedVideos} WHERE "id" = ${participant.id}`;
  participant.unplayedVideos = unplayedVideos;
}

async function end(
  { sql, participant, course, request }: Turn,
  outcome: Outcome,
  bonus?: string,
): Promise<void> {
  const completionCode =
    outcome === "completed" ? (course.version.definition.endings.completed.code ?? randomCode(8)) : undefined;
  await sql.query`
    UPDATE "Participant"
    SET "outcome" = ${outcome}, "completionCode" = ${completionCode}, "bonus" = ${bonus}, "endedAt" = ${request.now}
    WHERE "id" = ${participant.id}`;
  participant.outcome = outcome;
}

/** Judges what is stored, not what was sent, so that a second tab cannot try another answer. */
async function readFeedback({
  sheet,
  participant,
  course,
  request: { position },
}: Turn): Promise<AnswerReply["feedback"]> {
  const { purpose, showsPoints } = course.screen(position);
  if ((purpose !== "training" && !showsPoints) || unplayedPositions(participant).includes(position))
    return undefined;
  return feedbackOn(
    course,
    position,
    await sheet.answersAt(participant.id, judgedInFeedback(course, position)),
  );
}
