import { setTimeout as sleep } from "node:timers/promises";
import { drawingsIn, packUrl } from "#lib/core/flow/picture-pack.ts";
import type { AnswerReply, SessionView, VisitView } from "#lib/core/flow/protocol.ts";
import type { Received } from "./exchange.ts";
import { note, textOf, type Visitor } from "./visitor.ts";

export const STUDY = "pacman";

type Answers = (string | number)[];

/** The paths of all else that the page fetches. */
export type PageFiles = { first: string[]; afterConsent: string[] };

function expectStage<Stage extends VisitView["stage"]>(
  view: VisitView,
  stage: Stage,
): Extract<VisitView, { stage: Stage }> {
  if (view.stage !== stage) throw new Error(`Expected the ${stage} stage, but got ${view.stage}`);
  return view as Extract<VisitView, { stage: Stage }>;
}

async function downloadAll(visitor: Visitor, kind: string, paths: string[], atOnce: number): Promise<void> {
  const queue = new Set(paths).values();
  const drain = async (): Promise<void> => {
    for (const path of queue) await visitor.download(kind, { path });
  };
  await Promise.all(Array.from({ length: atOnce }, drain));
}

/** Whoever has consented already, as when a reply was lost, goes straight on. */
export async function consent(visitor: Visitor): Promise<SessionView> {
  const arrival = await visitor.call<VisitView>("arrive", { study: STUDY });
  if (arrival.stage === "screens") return arrival;
  const { version } = expectStage(arrival, "consent");
  return expectStage(await visitor.call("enrol", { study: STUDY, version }), "screens");
}

/** For each screen. The session itself is dropped, since thousands of them would burden the generator. */
export function chooseAnswers({ screens }: SessionView): Answers[] {
  return screens.map(({ questions }) =>
    questions.map(({ control }) =>
      control.kind === "text" ? "Sent by the load benchmark." : Math.floor(Math.random() * 3),
    ),
  );
}

/** Gives the number of answers that the server acknowledged. */
export async function sendAnswers(visitor: Visitor, position: number, answers: Answers): Promise<number> {
  const request = { position, answers, responseMs: 5000, hiddenMs: 0 };
  const { progress } = await visitor.call<AnswerReply>("answer", request);
  if (progress !== position + 1) throw new Error("A screen was not saved");
  return answers.length;
}

/** A long pause can end just as the server closes the idle connection. The page then asks again, and so does this, once. */
async function askInQueue(visitor: Visitor, path: string): Promise<Received> {
  const began = performance.now();
  return visitor.send({ path, method: "HEAD" }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ECONNRESET") throw error;
    note(visitor.timings, "asking in the queue, in vain", performance.now() - began);
    return visitor.send({ path, method: "HEAD" });
  });
}

/** The first request, so its time includes connecting. On the busy page it waits as that page's script does. */
async function openPage(visitor: Visitor): Promise<void> {
  const began = performance.now();
  let reply = await visitor.send({ path: `/s/${STUDY}` });
  const [, ticket, seconds] =
    (reply.status === 503 && /data-ticket="(\d+)" data-seconds="(\d+)"/.exec(textOf(reply))) || [];
  note(visitor.timings, ticket ? "busy page" : "page", performance.now() - began);
  if (ticket) {
    const path = `/s/${STUDY}?xrl-ticket=${ticket}`;
    while (reply.status === 503) {
      await sleep(Number(reply.retryAfter ?? seconds) * (500 + 1000 * Math.random()));
      reply = await askInQueue(visitor, path);
    }
    reply = await visitor.send({ path });
    note(visitor.timings, "wait in the queue", performance.now() - began);
  }
  if (reply.status !== 200) throw new Error(`The page got status ${reply.status}`);
}

/** Every request of a browser with an empty cache, from the link to the code. Gives the number of answers saved. */
export async function takeStudy(visitor: Visitor, files: PageFiles, pauseMs: number): Promise<number> {
  await openPage(visitor);
  await downloadAll(visitor, "script or style", files.first, 3);
  const { pack, sheet } = await consent(visitor).then((session) => {
    const { sheets, symbols } = drawingsIn(session);
    return { pack: packUrl([...symbols, ...sheets]), sheet: chooseAnswers(session) };
  });
  await Promise.all([
    visitor.download("pictures", { path: pack }),
    downloadAll(visitor, "script or style", files.afterConsent, 2),
  ]);
  const began = performance.now();
  let saved = 0;
  for (const [position, answers] of sheet.entries()) {
    // By the clock, so that a slow server is not spared the next answer.
    await sleep(began + (position + 1) * pauseMs - performance.now());
    saved += await sendAnswers(visitor, position, answers);
  }
  if (!expectStage(await visitor.call("finish"), "ending").ending.code) throw new Error("No completion code");
  return saved;
}
