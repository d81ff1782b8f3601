// Tries the limits named on the command line, and prints a `Trial` for each.
import { UserError } from "#explainers/user-error.ts";
import { CommandRun } from "./run-command.ts";
import { HEAVY_LIMITS, LIGHT_LIMITS, type Limit } from "./table.ts";
import type { Attempt, Trial } from "./try-limits.ts";

async function attempt({ prepare }: Limit, size: number): Promise<Attempt> {
  const read = await prepare(size);
  const before = process.cpuUsage();
  let refusal: string | undefined;
  try {
    const run = await read();
    if (run instanceof CommandRun) return run;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    refusal = error.message;
  }
  const { user, system } = process.cpuUsage(before);
  return { refusal, cpuSeconds: (user + system) / 1e6 };
}

for (const name of process.argv.slice(2)) {
  const limit = LIGHT_LIMITS[name] ?? HEAVY_LIMITS[name];
  const [at, past] = [await attempt(limit, limit.most), await attempt(limit, limit.most + 1)];
  const trial: Trial = { at, past, megabytes: at.megabytes ?? process.resourceUsage().maxRSS / 1024 };
  console.log(JSON.stringify(trial));
}
