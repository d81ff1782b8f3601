import { HEAVY_LIMITS, LIGHT_LIMITS } from "./limits/table.ts";
import { faultsOf, tryLimits } from "./limits/try-limits.ts";

/** As in `XRL_LIMITS="model file" npm run bench limits`. */
const wanted = process.env.XRL_LIMITS ?? "";
const all = Object.entries({ ...LIGHT_LIMITS, ...HEAVY_LIMITS });
const chosen = all.filter(([name]) => name.includes(wanted));
if (chosen.length === 0)
  throw new Error(`No limit's name holds "${wanted}":\n${all.map(([name]) => name).join("\n")}`);

for (const [name, limit] of chosen) {
  const [trial] = tryLimits({ [name]: limit });
  const [at, past] = [trial.at, trial.past].map(({ cpuSeconds }) => cpuSeconds.toFixed(2));
  console.log(
    `${limit.most.toLocaleString("en")} ${name}: ${at} CPU s and ${Math.round(trial.megabytes)} MB; one more: ${past} CPU s`,
  );
  for (const fault of faultsOf(trial, limit)) {
    console.log(`  FAILED: ${fault}`);
    process.exitCode = 1;
  }
}
