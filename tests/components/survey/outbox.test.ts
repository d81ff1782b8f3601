import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { beginJourney, continueJourney } from "#components/survey/engine/journey.ts";
import { discardOutbox, Outbox } from "#components/survey/engine/outbox.ts";
import { Stopwatch } from "#components/survey/engine/stopwatch.ts";

const request = (position, answer = position) => ({
  position,
  answers: [answer],
  responseMs: 1,
  hiddenMs: 0,
  attempt: 1,
});
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

function memoryStorage() {
  const map = new Map();
  return {
    read: (key) => map.get(key),
    write: (key, value) => Boolean(map.set(key, value)),
    remove: (key) => map.delete(key),
    keys: () => [...map.keys()],
  };
}

test("whatever requests and replies are lost, and wherever the page reloads, every answer arrives, in order", async () => {
  const fates = fc.array(fc.constantFrom("delivered", "request lost", "reply lost"), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(
      fates,
      fc.array(fc.boolean(), { minLength: 6, maxLength: 6 }),
      async (fateList, reloads) => {
        const saved = [];
        const remaining = [...fateList];
        const storage = memoryStorage();
        const send = async ({ position, answers }) => {
          const fate = remaining.shift() ?? "delivered";
          expect(position).toBeLessThanOrEqual(saved.length);
          if (fate !== "request lost" && position === saved.length) saved.push(answers[0]);
          return fate === "delivered"
            ? { reply: { progress: saved.length, hasEnded: false } }
            : { trouble: "offline" };
        };
        const load = () => new Outbox({ token: "t", progress: saved.length, storage, send, pause: nextTurn });
        let outbox = load();
        let close = outbox.open(() => {});
        for (const [position, reload] of reloads.entries()) {
          outbox.add(request(position));
          await nextTurn();
          if (!reload) continue;
          close();
          outbox = load();
          close = outbox.open(() => {});
        }
        await vi.waitFor(() => expect(storage.keys()).toEqual([]), { interval: 1, timeout: 30_000 });
        expect(saved).toEqual([0, 1, 2, 3, 4, 5]);
      },
    ),
  );
});

test("a refused answer takes the participant back to its screen, and later answers wait", async () => {
  const sent = [];
  const send = async ({ position, answers }) => {
    sent.push([position, answers[0]]);
    return answers[0] === "bad"
      ? { refusal: { code: "too-large" } }
      : { reply: { progress: position + 1, hasEnded: false } };
  };
  const outbox = new Outbox({ token: "t", progress: 0, storage: memoryStorage(), send, pause: nextTurn });
  const context = { outbox, session: { screens: [{}, {}, {}], progress: 0, failedTries: 0 } };
  outbox.add(request(0, "bad"));
  outbox.add(request(1));
  let journey = beginJourney(context);
  expect(journey.position).toBe(2);
  outbox.open((event) => {
    journey = continueJourney(journey, event, context);
  });
  await nextTurn();
  expect(journey).toMatchObject({ position: 0, verdict: "refused", sent: { answers: ["bad"] } });
  outbox.add(request(0));
  await nextTurn();
  expect(sent).toEqual([
    [0, "bad"],
    [0, 0],
    [1, 1],
  ]);
  expect(journey.position).toBe(2);
});

test("discarding one participant's queue leaves another's", () => {
  const storage = memoryStorage();
  const load = (token) => new Outbox({ token, progress: 0, storage });
  load("a").add(request(0));
  load("b").add(request(0));
  discardOutbox(storage, "a");
  expect([load("a").waitingAt(0), load("b").waitingAt(0)]).toEqual([undefined, request(0)]);
});

test("the stopwatch keeps time in a hidden tab apart, even if it starts there", () => {
  const times = [0, 400, 1400, 61_400, 61_650];
  const stopwatch = new Stopwatch(() => times.shift(), true);
  for (const isHidden of [false, true, false]) stopwatch.setHidden(isHidden);
  expect(stopwatch.read()).toEqual({ responseMs: 1250, hiddenMs: 60_400 });
});

test("an answer that another tab or browser got in before is reported, wherever it was waiting", async () => {
  const storage = memoryStorage();
  const stored = ["a", "b", "c"];
  const send = async ({ position, answers }) => ({
    reply: { progress: 3, hasEnded: true, isOverruled: answers[0] !== stored[position] },
  });
  const load = (progress) => new Outbox({ token: "t", progress, storage, send, pause: nextTurn });
  const [offline, stale] = [load(0), load(0)];
  const heard = [];
  const hear = ({ type, position }) => type !== "connection" && heard.push([type, position]);
  const close = stale.open(hear);
  for (const [position, answer] of ["a", "other", "c"].entries()) offline.add(request(position, answer));
  stale.add(request(2, "changed"));
  close();
  expect(heard.splice(0)).toEqual([["overruled", 2]]);

  load(3).open(hear);
  await nextTurn();
  expect([heard, storage.keys()]).toEqual([
    [
      ["overruled", 1],
      ["saved", undefined],
    ],
    [],
  ]);
});
