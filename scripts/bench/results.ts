import { setTimeout as sleep } from "node:timers/promises";
import { median } from "simple-statistics";
import { analyze } from "#lib/core/analysis/analyze.ts";
import { type Scope, scopeQuery } from "#lib/core/records/scope.ts";
import { db } from "#lib/server/db/client.ts";
import { type CsvOptions, exportCsv } from "#lib/server/exports/export-csv.ts";
import { collectGarbage } from "#lib/server/host/collect-garbage.ts";
import { addSimulated } from "#lib/server/results/add-simulated.ts";
import { loadResponses } from "#lib/server/results/load-responses.ts";
import { selectResults } from "#lib/server/results/select-results.ts";
import { setExclusion } from "#lib/server/results/set-exclusion.ts";
import { chooseAnswers, consent, STUDY, sendAnswers } from "./load/journey.ts";
import { onEachDatabase, type Site, serve } from "./load/on-each-database.ts";
import { createAccount } from "./load/researcher.ts";
import { memoryOf } from "./load/usage.ts";
import { type Timings, Visitor } from "./load/visitor.ts";

const SIZES = [1000, 10_000];
const JOURNEYS = 10;

/** How many times a figure may grow from the smaller size to the larger. */
const MOST_GROWTH: Figures = {
  "saving a screen (empty requests)": 1.5,
  "analysis (CPU s)": 12,
  "long export (CPU s)": 12,
  "wide export (CPU s)": 12,
  "live heap during an export (MB)": 1.25,
};
const scope: Scope = { studyId: STUDY, kind: "simulated", version: 1 };

/** `holds` tells a result from an error page. */
const PAGES = {
  dashboard: { path: "", holds: "understood SSX better" },
  "mixed model": { path: "/results/model", holds: "logOdds" },
  export: { path: "/export/download", holds: "xrl-long" },
};

type Page = keyof typeof PAGES;

type Figures = Record<string, number>;

function liveMegabytes(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed / 1e6;
}

async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  collectGarbage();
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

async function leastCpuSeconds(work: () => Promise<unknown>): Promise<number> {
  return Math.min(await cpuSeconds(work), await cpuSeconds(work));
}

async function exportAll(shape: CsvOptions["shape"], onChunk?: (index: number) => void): Promise<void> {
  let index = 0;
  for await (const _chunk of exportCsv(await selectResults(scope), { shape }).chunks) onChunk?.(index++);
}

/** Each save is followed by an empty request, so that their ratio holds whatever else the machine does. */
async function measureSaving(url: string): Promise<Figures> {
  const timings: Timings = new Map();
  const empties: number[] = [];
  for (let journey = 0; journey < JOURNEYS; journey++) {
    const visitor = new Visitor(url, timings, 1);
    const screens = chooseAnswers(await consent(visitor));
    for (const position of screens.keys()) {
      await sendAnswers(visitor, position, screens[position]);
      const asked = performance.now();
      await (await fetch(`${url}/api/alive`)).text();
      empties.push(performance.now() - asked);
    }
    visitor.leave();
  }
  const [saving, empty] = [median(timings.get("answer") ?? []), median(empties)];
  return { "saving a screen (ms)": saving, "saving a screen (empty requests)": saving / empty };
}

async function measureWork(): Promise<Figures> {
  return {
    "analysis (CPU s)": await leastCpuSeconds(async () =>
      analyze(await loadResponses(await selectResults(scope))),
    ),
    "long export (CPU s)": await leastCpuSeconds(() => exportAll("long")),
    "wide export (CPU s)": await leastCpuSeconds(() => exportAll("wide")),
  };
}

async function measureMemory(): Promise<Figures> {
  let peak = 0;
  await exportAll("long", (index) => {
    if (index % 40 === 15) peak = Math.max(peak, liveMegabytes());
  });
  return { "live heap during an export (MB)": peak };
}

/** Times a researcher's request, in seconds. */
async function timeRequest(
  url: string,
  cookie: string,
  name: Page,
): Promise<{ opened: number; ended: number }> {
  const { path, holds } = PAGES[name];
  const began = performance.now();
  const response = await fetch(`${url}/admin/studies/${STUDY}${path}?${scopeQuery(scope)}`, {
    headers: { cookie },
    redirect: "error",
  });
  const opened = (performance.now() - began) / 1000;
  let start = "";
  for await (const chunk of response.body ?? []) if (start.length < 1e6) start += Buffer.from(chunk);
  if (!start.includes(holds)) throw new Error(`The ${name} failed (${response.status}).`);
  return { opened, ended: (performance.now() - began) / 1000 };
}

/** The dashboard's first look reads the new participants' answers. Its later ones each follow a change. */
async function measurePages(url: string, cookie: string): Promise<Figures> {
  const look = async (name: Page): ReturnType<typeof timeRequest> => {
    await excludeAnother();
    return timeRequest(url, cookie, name);
  };
  const typical = async (name: Page): Promise<number> =>
    median([await look(name), await look(name), await look(name)].map(({ ended }) => ended));
  const first = await look("dashboard");
  return {
    "dashboard, counts (s)": first.opened,
    "dashboard, first look (s)": first.ended,
    "dashboard, after a change (s)": await typical("dashboard"),
    "mixed model (s)": await typical("mixed model"),
    "export (s)": await typical("export"),
  };
}

/** Each page again, with health checks made one after another meanwhile. They take much of a core, so it is timed apart. */
async function measureWaits(url: string, cookie: string): Promise<Figures> {
  await excludeAnother();
  let [isDone, longestWait] = [false, 0];
  const probing = (async () => {
    while (!isDone) {
      const asked = performance.now();
      await (await fetch(`${url}/api/health`)).text();
      longestWait = Math.max(longestWait, performance.now() - asked);
      await sleep(10);
    }
  })();
  const figures: Figures = {};
  try {
    for (const name of Object.keys(PAGES) as Page[])
      figures[`${name}, beside health checks (s)`] = (await timeRequest(url, cookie, name)).ended;
  } finally {
    isDone = true;
    await probing;
  }
  return { ...figures, "longest wait of a health check (ms)": longestWait };
}

/** Anyone excluded has the measures computed twice, so the dashboard is timed with one. It also outdates the cached results. */
async function excludeAnother(): Promise<void> {
  const where = { outcome: "completed", exclusionReason: null } as const;
  const { id } = await db().participant.findFirstOrThrow({ where });
  await setExclusion({ actor: "command-line", studyId: STUDY, participantId: id, reason: "Benchmark" });
}

async function measure({ url, accountLink, server }: Site): Promise<void> {
  const cookie = await createAccount(accountLink);
  const columns: Figures[] = [];
  for (const [index, size] of SIZES.entries()) {
    const participants = size - (SIZES[index - 1] ?? 0);
    const accuracy = { ssx: 0.75, "viper-d": 0.55 };
    const simulation = { studyId: STUDY, participants, accuracy, unclear: 0.1, dropout: 0.1 };
    const simulating = await cpuSeconds(() => addSimulated(simulation));
    if (index === 0) {
      const { ended } = await timeRequest(url, cookie, "dashboard");
      console.log(`The first dashboard, which starts a thread, took ${ended.toFixed(2)} s.`);
      // Cold code would flatter the ratios.
      await measureSaving(url);
      await timeRequest(url, cookie, "mixed model");
      await timeRequest(url, cookie, "export");
    }
    columns.push({
      "simulating (CPU s)": simulating + (columns.at(-1)?.["simulating (CPU s)"] ?? 0),
      ...(await measureSaving(url)),
      ...(await measurePages(url, cookie)),
      ...(await measureWaits(url, cookie)),
      ...(await measureWork()),
      ...(await measureMemory()),
      "peak memory of the server (MB)": memoryOf(server.pid).peak,
    });
  }

  const [small, large] = columns;
  const rounded = (value: number): number => Number(value.toPrecision(3));
  const rows = Object.keys(small).map((name) => [
    name,
    {
      [SIZES[0]]: rounded(small[name]),
      [SIZES[1]]: rounded(large[name]),
      times: rounded(large[name] / small[name]),
    },
  ]);
  console.table(Object.fromEntries(rows));
  for (const [name, most] of Object.entries(MOST_GROWTH)) {
    if (large[name] <= most * small[name]) continue;
    console.log(`Too much growth: ${name}, by more than ${most} times.`);
    process.exitCode = 1;
  }
}

console.log("The paper's study with 1,000 and 10,000 stored simulated participants");
await (process.env.DATABASE_URL ? serve(process.env.DATABASE_URL, measure) : onEachDatabase(measure));
