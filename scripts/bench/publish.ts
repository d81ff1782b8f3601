import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { projectRoot } from "../setup/project-root.js";

const STUDY = "pacman";
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";

const folder = mkdtempSync(join(tmpdir(), "xrl-bench-"));
const file = join(folder, "study.yaml");
const source = readFileSync(join(projectRoot, `studies/${STUDY}.yaml`), "utf8");
const cores = availableParallelism();

type Run = { seconds: number; cpu: number; megabytes: number };

function publish(
  text: string,
  { database, threads, says }: { database: string; threads: number; says: string },
): Run {
  writeFileSync(file, text);
  const command = [join(projectRoot, "dist/scripts/cli/main.js"), "study", "publish", file];
  const began = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_USAGE, ...command, "--data-dir", join(folder, database)],
    {
      encoding: "utf8",
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, XRL_THREADS: String(threads) },
    },
  );
  const seconds = (performance.now() - began) / 1000;
  if (!stdout.startsWith(says)) throw new Error(`Expected "${says}", but got: ${stdout}${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) as string);
  return { seconds, cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 };
}

try {
  const first = { says: "Published version 1" };
  const runs = {
    "From nothing, 1 thread": publish(source, { ...first, database: "one", threads: 1 }),
    [`From nothing, ${cores} cores`]: publish(source, { ...first, database: "all", threads: cores }),
    "After a typo": publish(source.replace("We are studying", "We study"), {
      database: "all",
      threads: cores,
      says: "Published version 2",
    }),
  };
  console.log(`xrl study publish studies/${STUDY}.yaml, whole command, on SQLite`);
  const [slowest] = Object.values(runs);
  for (const [name, { seconds, cpu, megabytes }] of Object.entries(runs)) {
    console.log(
      `  ${name}: ${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of processor time, ${megabytes.toFixed(0)} MB, ratio ${(slowest.seconds / seconds).toFixed(1)}`,
    );
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
