import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { projectRoot } from "../../setup/project-root.js";

export type Running = {
  pid: number;
  /** With the first account's link, if there is no account yet. */
  ready: Promise<{ url: string; accountLink: string }>;
  stop(signal?: NodeJS.Signals): Promise<void>;
};

/** The production build, on loopback. Its warnings and errors are shown. */
export function startServer(databaseUrl: string, env: Record<string, string> = {}): Running {
  // For a profile, as with --cpu-prof.
  const flags = process.env.XRL_BENCH_NODE_FLAGS?.split(" ") ?? [];
  const server = spawn(process.execPath, [...flags, join(projectRoot, "dist/scripts/cli/main.js"), "serve"], {
    env: {
      NODE_ENV: "production",
      PATH: process.env.PATH,
      PORT: "0",
      XRL_ENROLMENT_LIMIT: "1000000",
      XRL_LOG_LEVEL: "warn",
      DATABASE_URL: databaseUrl,
      ...env,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  const ready: Running["ready"] = new Promise((resolve, reject) => {
    let output = "";
    server.stdout.on("data", (chunk) => {
      output += chunk;
      const url = /Listening on (\S+)\. /.exec(output)?.[1];
      if (url) resolve({ url, accountLink: /http:\S+\/join\/\S+/.exec(output)?.[0] ?? "" });
    });
    server.on("exit", () => reject(new Error(`The server did not start:\n${output}`)));
  });
  // One that is killed early is never asked.
  ready.catch(() => {});
  return {
    pid: Number(server.pid),
    ready,
    async stop(signal) {
      server.kill(signal);
      await ended;
    },
  };
}
