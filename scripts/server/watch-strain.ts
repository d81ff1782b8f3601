import { performance } from "node:perf_hooks";
import { warnSparingly } from "#lib/server/host/warn-sparingly.ts";
import { WaitingLine } from "#lib/server/http/waiting-line.ts";
import type { Desk } from "#lib/server/participation/desk/desk.ts";

const TICK_MS = 100;
const WINDOW_TICKS = 15;
/** One long stall is one tick, so a researcher's slow page keeps nobody out. */
const STRAINED_TICKS = 12;
const BUSY_SHARE = 0.95;
/** With longer turns of the event loop, connections come faster than they are accepted. */
const LONG_TURN_MS = 10;
const LONG_WAIT_MS = 250;
/** With fewer requests than this in the window, participants are not the cause, and holding them back would not help. */
const CROWD = 300;

/** Gives a line that holds newcomers back while a crowd leaves the server no rest, or its answers wait. */
export function watchStrain(desk: Desk, countRequests: () => number): WaitingLine {
  const line = new WaitingLine();
  const warn = warnSparingly("the server is full, so newcomers wait");
  const ticks: { isBusy: boolean; requests: number }[] = [];
  let last = performance.eventLoopUtilization();
  let lastTurn = 0;
  setInterval(() => {
    const { active, idle, utilization } = performance.eventLoopUtilization(last);
    last = performance.eventLoopUtilization();
    // Node 21 to 22.7 counts no turns, and all then pass for long.
    const turn = performance.nodeTiming.uvMetricsInfo?.loopCount ?? 0;
    const isSaturated = utilization >= BUSY_SHARE && active >= LONG_TURN_MS * (turn - lastTurn);
    lastTurn = turn;
    const { calls, ms } = desk.backlog;
    const requests = countRequests();
    ticks.push({ isBusy: isSaturated || ms >= LONG_WAIT_MS, requests });
    if (ticks.length > WINDOW_TICKS) ticks.shift();
    const isStrained =
      ticks.filter(({ isBusy }) => isBusy).length >= STRAINED_TICKS &&
      requests - ticks[0].requests + calls >= CROWD;
    if (isStrained) warn({ ms });
    line.step({ isStrained, seconds: Math.min(1, (active + idle) / 1000), now: Date.now() });
  }, TICK_MS).unref();
  return line;
}
