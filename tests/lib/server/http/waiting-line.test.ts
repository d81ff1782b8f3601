import fc from "fast-check";
import { expect, test } from "vitest";
import { WaitingLine } from "#lib/server/http/waiting-line.ts";

const START = 1_800_000_000_000;

/** A line with a clock that moves a tenth of a second at each step. */
function timedLine() {
  const line = new WaitingLine();
  let now = START;
  return {
    ask: (ticket?) => line.ask(ticket, now),
    step(isStrained, times = 1) {
      for (let count = 0; count < times; count++) {
        now += 100;
        line.step({ isStrained, seconds: 0.1, now });
      }
    },
  };
}

test("a server with room lets a lecture hall in at once, and a launch, also after a crowd has passed", () => {
  const line = timedLine();
  const turnedAway = (count) => Array.from({ length: count }, () => line.ask()).filter(Boolean).length;
  expect(turnedAway(200)).toBe(0);
  line.step(true, 100);
  expect(turnedAway(1000)).toBe(1000);
  line.step(false, 300);
  expect(turnedAway(200)).toBe(0);
  for (let tick = 0; tick < 600; tick++) {
    line.step(false);
    expect(turnedAway(6)).toBe(0);
  }
});

test("nobody passes one who came earlier, nobody is called under strain, and all get in", () => {
  const moment = fc.record({ isStrained: fc.boolean(), arrivals: fc.nat(12) });
  const property = fc.property(fc.array(moment, { minLength: 20, maxLength: 80 }), (moments) => {
    const line = timedLine();
    const tickets = [];
    const called = () => tickets.map((ticket) => line.ask(ticket) === undefined);
    for (const { isStrained, arrivals } of moments) {
      const before = called();
      line.step(isStrained);
      if (isStrained) expect(called()).toEqual(before);
      expect(called().join()).not.toContain("false,true");
      for (let count = 0; count < arrivals; count++) {
        const wait = line.ask();
        if (wait) tickets.push(wait.ticket);
        else expect([isStrained, called().includes(false)]).toEqual([false, false]);
      }
    }
    line.step(false, 300);
    expect(called()).not.toContain(false);
  });
  fc.assert(property, { numRuns: 60 });
});

test("one under way always passes, and another server's ticket is due once the line is empty", () => {
  const line = timedLine();
  line.step(true, 5);
  const { ticket } = line.ask();
  expect([line.ask(0), line.ask(ticket + 50)]).toEqual([undefined, { ticket: ticket + 50, seconds: 2 }]);
  line.step(false, 20);
  expect(line.ask(ticket + 50)).toBeUndefined();
});

test("a long line asks less often", () => {
  const line = timedLine();
  line.step(true);
  const waits = Array.from({ length: 10_000 }, () => line.ask().seconds);
  expect([waits[0], waits[1999], waits[9999]]).toEqual([2, 10, 30]);
});

test.each([5, 40, 150])("a server that bears %i newcomers a second gets about that many", (capacity) => {
  const line = timedLine();
  const waiting = [];
  let [backlog, entered] = [0, 0];
  for (let tick = 0; tick < 1800; tick++) {
    let entering = 0;
    for (let count = 0; count < capacity / 5; count++) {
      const wait = line.ask();
      if (wait) waiting.push(wait.ticket);
      else entering++;
    }
    for (; waiting.length > 0 && !line.ask(waiting[0]); entering++) waiting.shift();
    backlog = Math.max(0, backlog + entering - capacity / 10);
    entered += entering;
    // In seconds of work.
    expect(backlog / capacity).toBeLessThan(1);
    line.step(backlog / capacity > 0.25);
  }
  expect(entered / 180 / capacity).toBeGreaterThan(0.7);
});

test("a rate that grew for a long queue falls back once that has gone", () => {
  const line = timedLine();
  const admitted = (count) => Array.from({ length: count }, () => line.ask()).filter((wait) => !wait).length;
  expect(admitted(10_000)).toBe(210);
  line.step(false, 1000);
  expect(admitted(1000)).toBe(210);
});
