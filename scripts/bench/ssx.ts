import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const MODEL = fromRoot("tests/fixtures/ssx/large.model.json");
const BASELINE = fromRoot("../shared/reference/ssx/baseline.py");
const PYTHON = process.env.XRL_BENCH_PYTHON ?? "/usr/bin/python3";
const SETTINGS = ["--meta-states", "5", "--lambda", "0.1"];
const STARTS = 50;
const ROUNDS = 3;
const CORES = availableParallelism();
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";

type Run = { seconds: number; objective: number; stateCount: number; stderr: string };

function timeProgram(program: string, args: string[], env = process.env): Run {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8", env });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return { ...JSON.parse(stdout), seconds: (performance.now() - began) / 1000, stderr };
}

type OwnRun = Run & { cpu: number; megabytes: number };

function timeCommand(threads: number, ...flags: string[]): OwnRun {
  const args = ["explain", "ssx", "--model", MODEL, ...SETTINGS, "--json", ...flags];
  // What an installed package runs: it does not look for changed sources.
  const command = ["--import", REPORT_USAGE, fromRoot("dist/scripts/cli/main.js"), ...args];
  const run = timeProgram(process.execPath, command, {
    ...process.env,
    NODE_EXTRA_CA_CERTS: undefined,
    XRL_THREADS: String(threads),
  });
  const usage: NodeJS.ResourceUsage = JSON.parse(run.stderr.trim().split("\n").at(-1) as string);
  return {
    ...run,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: Math.round(usage.maxRSS / 1024),
  };
}

function medianRun(threads: number): OwnRun & { threads: number } {
  const runs = Array.from({ length: ROUNDS }, () => timeCommand(threads));
  return { ...runs.sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1], threads };
}

function compareWithSciPy(): void {
  const ours = [...new Set([1, CORES])].map(medianRun);
  console.log(
    `SSX on ${ours[0].stateCount} states (k = 5, λ = 0.1, 10 restarts), whole command, median of ${ROUNDS}; a lower objective is better`,
  );
  for (const { threads, seconds, cpu, objective, megabytes } of ours) {
    console.log(
      `  xrl explain, XRL_THREADS=${threads}: ${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of processor time, ${megabytes} MB, objective ${objective.toFixed(3)}`,
    );
  }
  if (!existsSync(BASELINE)) {
    console.log("  No comparison: ../shared/reference/ssx/baseline.py is not there.");
  } else if (spawnSync(PYTHON, ["-c", "import scipy"]).status !== 0) {
    console.log(`  No comparison: ${PYTHON} has no SciPy. Name a Python that has in XRL_BENCH_PYTHON.`);
  } else {
    const theirs = timeProgram(PYTHON, [BASELINE, MODEL, ...SETTINGS]);
    console.log(`  baseline.py: ${theirs.seconds.toFixed(1)} s, objective ${theirs.objective.toFixed(3)}`);
    for (const { threads, seconds } of ours)
      console.log(`  XRL_THREADS=${threads}: ${(theirs.seconds / seconds).toFixed(1)} times as fast`);
  }
}

function reportGrowth(): void {
  console.log("\nGrowth with N, unpruned, from the same model's first state, whole command");
  for (const steps of [4, 5, 6, 7, 8]) {
    const { stateCount, seconds, megabytes } = timeCommand(CORES, "--steps", String(steps));
    console.log(`  N = ${steps}: ${stateCount} states, ${seconds.toFixed(1)} s, ${megabytes} MB`);
  }
}

async function reportPillSignal(): Promise<void> {
  // Not before: on Linux a child's peak memory starts at its parent's.
  const { prepareExplainer } = await import("#explainers/prepare-explainer.ts");
  const { findAgent, findMethod } = await import("#explainers/registry.ts");
  console.log(`\nMinipacman pictures with a board whose pill is gone, of ${STARTS} starts`);
  const conditions: [title: string, method: string, options: Record<string, unknown>][] = [
    ["SSX", "ssx", {}],
    ["SSX without the local goal", "ssx", { localGoal: false }],
    ["Rollout", "rollout", {}],
  ];
  for (const [title, method, options] of conditions) {
    const began = performance.now();
    const counts: string[] = [];
    for (const name of ["eat", "hunt"]) {
      const agent = findAgent("minipacman", name);
      const subject = { game: agent.game, policy: await agent.loadPolicy(), agent };
      const explain = prepareExplainer({ method: findMethod(method), subject, options, seed: 1 });
      const descriptions = Array.from(
        { length: STARTS },
        (_, index) => explain(index + 1).draw().description,
      );
      counts.push(`${name} ${descriptions.filter((words) => words.includes("The pill is gone")).length}`);
    }
    console.log(
      `  ${title}: ${counts.join(", ")}; ${((performance.now() - began) / (2 * STARTS)).toFixed(0)} ms a picture`,
    );
  }
}

compareWithSciPy();
reportGrowth();
await reportPillSignal();
