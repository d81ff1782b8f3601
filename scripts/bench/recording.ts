import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { HEIGHT, STEPS, syntheticRecorder, WIDTH } from "./recording/synthetic-recorder.ts";

const [USUAL_EPISODES, GROWTH] = [50, 10];
const [MOST_SECONDS, MOST_MEGABYTES] = [60, 1000];
const COMMAND = fileURLToPath(new URL("../../dist/scripts/cli/main.js", import.meta.url));
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";
const ITEMS = 4;
const CONDITIONS = [
  { id: "clips", method: "highlights" },
  { id: "control", method: "highlights", options: { choose: "random" } },
  { id: "tree", method: "viper" },
  { id: "graph", method: "ssx" },
];
const STUDY = {
  format: "xrl-study/1",
  id: "arcade",
  title: "What will the computer do next?",
  agents: [{ id: "player", recording: "player.xrl" }],
  conditions: CONDITIONS,
  design: { type: "between" },
  consent: "This study is a benchmark, and nobody takes it.",
  steps: [
    {
      id: "task",
      title: "Guess the next move",
      questions: [{ id: "next", type: "next-action", prompt: "What does the computer do now?" }],
      items: [{ policy: "player", count: ITEMS }],
    },
  ],
};

type Cost = { seconds: number; cpuSeconds: number; megabytes: number };

const record = syntheticRecorder();

function publish(episodes: number, threads: number): Cost {
  const folder = mkdtempSync(join(tmpdir(), "xrl-bench-"));
  try {
    record(join(folder, "player.xrl"), episodes);
    writeFileSync(join(folder, "study.yaml"), stringify(STUDY));
    const args = ["--import", REPORT_USAGE, COMMAND, "study", "publish", "study.yaml", "--data-dir", "data"];
    const began = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, XRL_THREADS: String(threads) },
    });
    const seconds = (performance.now() - began) / 1000;
    if (status !== 0) throw new Error(`The study was not published: ${stdout}${stderr}`);
    const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) as string);
    const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
    const megabytes = Math.round((usage.maxRSS * 1024) / 1e6);
    const size = Math.round(statSync(join(folder, "player.xrl")).size / 1e6);
    console.log(
      `  ${episodes} episodes (${size} MB), XRL_THREADS=${threads}: ${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, a peak of ${megabytes} MB`,
    );
    return { seconds, cpuSeconds, megabytes };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function judge(aim: string, isMet: boolean): void {
  console.log(`  ${isMet ? "Met" : "MISSED"}: ${aim}`);
  if (!isMet) process.exitCode = 1;
}

console.log(
  `xrl study publish, ${CONDITIONS.length} conditions of ${ITEMS} items; synthetic episodes of ${STEPS} moves at ${HEIGHT} × ${WIDTH}`,
);
const [usual, large] = [USUAL_EPISODES, GROWTH * USUAL_EPISODES].map((episodes) => publish(episodes, 1));
publish(USUAL_EPISODES, availableParallelism());
const growth = large.cpuSeconds / usual.cpuSeconds;
judge(
  `${USUAL_EPISODES} episodes within ${MOST_SECONDS} s and ${MOST_MEGABYTES} MB`,
  usual.seconds <= MOST_SECONDS && usual.megabytes <= MOST_MEGABYTES,
);
judge(
  `${GROWTH} times as many in at most ${GROWTH} times the CPU time (${growth.toFixed(1)})`,
  growth <= GROWTH,
);
