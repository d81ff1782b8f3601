import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "#lib/core/common/group-by.ts";
import { sha256 } from "#lib/core/common/sha256.ts";
import type { AnswerReply } from "#lib/core/flow/protocol.ts";
import { plainSql } from "#lib/server/db/client.ts";
import { chooseAnswers, consent } from "./load/journey.ts";
import { onEachDatabase } from "./load/on-each-database.ts";
import { untilListening } from "./load/ports.ts";
import { startServer } from "./load/server.ts";
import { Refused, Visitor } from "./load/visitor.ts";

const KILLS = 1000;
const AT_ONCE = 20;

/** Participants who never pause, and who send a request again until it is answered, as their pages do. */
class Crowd {
  readonly events = new EventEmitter();
  /** By token's hash: each acknowledged screen's time, which no other request carried, and its number of answers. */
  readonly acknowledged = new Map<string, string[]>();
  isUp: Promise<void> = Promise.resolve();
  isOver = false;
  screens = 0;
  /** Requests that have been sent and have no reply yet. */
  inFlight = 0;
  #serial = 0;

  async keepTakingPart(url: string): Promise<void> {
    while (!this.isOver) {
      const visitor = new Visitor(url, new Map(), 1);
      const saved: string[] = [];
      const screens = chooseAnswers(await this.#untilAnswered(() => consent(visitor)));
      this.acknowledged.set(sha256(visitor.token), saved);
      for (const position of screens.keys()) {
        const request = {
          position,
          answers: screens[position],
          responseMs: ++this.#serial,
          hiddenMs: 0,
        };
        const reply = await this.#untilAnswered(() => visitor.call<AnswerReply>("answer", request));
        if (reply.progress !== position + 1 || reply.isOverruled)
          throw new Error("A screen was not saved once");
        saved.push(...request.answers.map(() => `${position} ${request.responseMs}`));
        this.screens++;
        this.events.emit("saved");
      }
      visitor.leave();
    }
  }

  /** Any refusal ends the benchmark: it is what a lost screen would cause. */
  async #untilAnswered<Reply>(send: () => Promise<Reply>): Promise<Reply> {
    for (;;) {
      await this.isUp;
      this.inFlight++;
      try {
        return await send();
      } catch (error) {
        if (error instanceof Refused || !(error as NodeJS.ErrnoException).code) throw error;
      } finally {
        this.inFlight--;
      }
    }
  }
}

/** Of the participants who are stored or were acknowledged: those who are not both, with the same answers. */
async function countDifferences(acknowledged: Crowd["acknowledged"]): Promise<number> {
  const rows = await plainSql().query<{ id: string; hash: string | null; answer: string | null }>`
    SELECT p."id", t."hash", a."position" || ' ' || a."responseMs" AS "answer" FROM "Participant" p
    LEFT JOIN "ParticipantToken" t ON t."participantId" = p."id" LEFT JOIN "Answer" a ON a."participantId" = p."id"
    ORDER BY a."position"`;
  const stored = groupBy(rows, ({ id, hash }) => hash ?? id);
  return [...new Set([...stored.keys(), ...acknowledged.keys()])].filter(
    (hash) =>
      !isDeepStrictEqual(
        stored.get(hash)?.map(({ answer }) => answer),
        acknowledged.get(hash),
      ),
  ).length;
}

console.log(
  `The server is killed ${KILLS} times while ${AT_ONCE} participants at a time enrol and answer with no pause`,
);
await onEachDatabase(async ({ url, databaseUrl, server: first }) => {
  const { port } = new URL(url);
  const crowd = new Crowd();
  let server = first;
  let cutOff = 0;
  const killAll = async (): Promise<void> => {
    for (let kill = 1; kill <= KILLS; kill++) {
      for (const goal = crowd.screens + 1 + Math.random() * 40; crowd.screens < goal; )
        await once(crowd.events, "saved");
      // Replies come just after a commit, and the kill must also fall before and within one.
      await sleep(Math.random() * 10);
      cutOff += crowd.inFlight;
      crowd.isUp = server.stop("SIGKILL").then(() => {
        server = startServer(databaseUrl, { PORT: port, XRL_LOG_LEVEL: "error" });
        return untilListening(Number(port));
      });
      await crowd.isUp;
      if (kill % 100 === 0) console.log(`  ${kill} kills, ${crowd.screens} screens`);
    }
    crowd.isOver = true;
  };
  await Promise.all([killAll(), ...Array.from({ length: AT_ONCE }, () => crowd.keepTakingPart(url))]).finally(
    () => server.stop(),
  );
  const differing = await countDifferences(crowd.acknowledged);
  console.log(
    `  ${crowd.acknowledged.size} participants, ${crowd.screens} screens acknowledged, ${cutOff} requests under way at a kill; ${differing} participants lost, doubled or stored otherwise`,
  );
  if (differing > 0) process.exitCode = 1;
});
