import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "#explainers/user-error.ts";
import { isCheckout, notSetUp, packageRoot } from "#lib/server/host/installation.ts";
import type { Settings } from "#lib/server/host/settings.ts";
import { Desk } from "#lib/server/participation/desk/desk.ts";
import { guardRequests } from "./guard-requests.ts";
import { serveParticipants } from "./serve-participants.ts";

const DRAIN_MS = 10_000;
const HEAD_START_MS = 1000;
const LULL_MS = 250;

export interface RunningServer {
  /** Where it listens, which behind a proxy is not the public address. */
  url: string;
  /** Takes no more connections, and resolves when the requests under way are answered. */
  drain(): Promise<void>;
}

export async function startServer(settings: Settings, { dev }: { dev: boolean }): Promise<RunningServer> {
  if (dev && !isCheckout) throw new UserError("--dev needs a clone of xrl-study, not an installed package.");
  if (!dev && !existsSync(join(packageRoot, ".next/BUILD_ID")))
    throw notSetUp("The site has not been built yet.", "build");
  // Longer than a reverse proxy keeps an idle connection, so that it never writes to one we are closing.
  // A browser opens several and then uses one, and those of a crowd would fill the memory.
  const server = createServer({ keepAliveTimeout: settings.trustedProxies > 0 ? 125_000 : 15_000 });
  const port = await listen(server, settings);
  const host = ["0.0.0.0", "::"].includes(settings.host) ? "localhost" : settings.host;
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  // Where Next fetches the page that an action redirects to. Behind a proxy it would try HTTPS on this port.
  process.env.__NEXT_PRIVATE_ORIGIN = url;
  const desk = new Desk();
  const handler = openDesk(desk).then(() => prepareNext({ server, dev, hostname: settings.host, port }));
  const answer: RequestListener = async (request, response) => (await handler)(request, response);
  server.on(
    "request",
    guardRequests(serveParticipants(answer, { origin: url, dev, desk }), { settings, dev }),
  );
  await handler;
  return { url, drain: () => drain(server).finally(() => desk.stop()) };
}

/** Answers that have waited through a restart come first, since loading Next holds this thread for half a second. */
async function openDesk(desk: Desk): Promise<void> {
  await desk.start();
  const end = Date.now() + HEAD_START_MS;
  for (let seen = 0; desk.calls > seen && Date.now() < end; await sleep(LULL_MS)) seen = desk.calls;
}

async function listen(server: Server, { port, host }: Settings): Promise<number> {
  await once(server.listen({ port, host, backlog: 4096 }), "listening").catch(
    (error: NodeJS.ErrnoException) => {
      throw new UserError(
        error.code === "EADDRINUSE"
          ? `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`
          : `Cannot listen on ${host}, port ${port} (${error.code}). Choose another --host or --port.`,
      );
    },
  );
  return (server.address() as AddressInfo).port;
}

async function prepareNext({
  server,
  ...options
}: {
  server: Server;
  dev: boolean;
  hostname: string;
  port: number;
}): Promise<RequestListener> {
  Object.assign(process.env, {
    NODE_ENV: options.dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
  });
  const { default: next } = await import("next");
  const app = next({ ...options, dir: packageRoot, httpServer: server, quiet: !options.dev });
  await app.prepare();
  return app.getRequestHandler();
}

async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}
