import { freePort } from "../setup/free-port.js";
import { describePlan } from "./load/crowd.ts";
import { startNginx } from "./load/nginx.ts";
import { onEachDatabase } from "./load/on-each-database.ts";
import { LAUNCH, runLaunch } from "./load/run-launch.ts";

console.log(`Behind deploy/nginx.conf, with TLS and HTTP/2, ${describePlan(LAUNCH)}`);
await onEachDatabase(
  async (site) => {
    const [httpPort, httpsPort] = [await freePort(), await freePort()];
    const stop = await startNginx({ upstreams: [site.url], httpPort, httpsPort });
    await runLaunch({ ...site, url: `https://127.0.0.1:${httpsPort}` }, LAUNCH).finally(stop);
  },
  { XRL_TRUST_PROXY: "1" },
);
