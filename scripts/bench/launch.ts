import { describePlan } from "./load/crowd.ts";
import { onEachDatabase } from "./load/on-each-database.ts";
import { LAUNCH, runLaunch } from "./load/run-launch.ts";

console.log(describePlan(LAUNCH));
await onEachDatabase((site) => runLaunch(site, LAUNCH));
