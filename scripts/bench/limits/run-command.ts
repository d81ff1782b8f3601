import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../../dist/scripts/cli/main.js", import.meta.url));
const REPORT = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** What a whole command cost, as a user runs it: compiled, in a process of its own, with Node's usual heap. */
export class CommandRun {
  readonly refusal?: string;
  readonly cpuSeconds: number;
  readonly megabytes: number;

  constructor(args: string[]) {
    const { status, output } = spawnSync(process.execPath, ["--import", REPORT, COMMAND, ...args], {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    });
    const [, , errors, report] = output;
    if (!report) throw new Error(`xrl ${args.join(" ")} crashed:\n${errors}`);
    const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(report);
    if (status !== 0) this.refusal = String(errors);
    this.cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
    this.megabytes = maxRSS / 1024;
  }
}
