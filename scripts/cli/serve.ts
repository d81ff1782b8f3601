import { Command } from "commander";
import { inviteFirstAccount } from "#lib/server/accounts/invitations.ts";
import { db } from "#lib/server/db/client.ts";
import { log } from "#lib/server/host/log.ts";
import { readSettings } from "#lib/server/host/settings.ts";
import { isSiteUnused } from "#lib/server/versions/is-site-unused.ts";
import { spareMemory } from "../server/spare-memory.ts";
import { startServer } from "../server/start-server.ts";
import { watchLoad } from "../server/watch-load.ts";
import { type DatabaseOptions, dataDirOption, withDatabaseOrNew } from "./database.ts";
import { integerBetween, pluginOption } from "./options.ts";
import { withProgress } from "./progress.ts";

interface ServeOptions extends DatabaseOptions {
  port?: number;
  host?: string;
  dev?: boolean;
}

export const command = new Command("serve")
  .option("--port <n>", "0 takes any free port (default: $PORT, or 3000)", integerBetween(0, 65_535))
  .option("--host <address>", "0.0.0.0 admits other machines (default: $XRL_HOST, or 127.0.0.1)")
  .addOption(dataDirOption())
  .addOption(pluginOption())
  .option("--dev", "compile pages on demand and reload them as they change")
  .action(async (options: ServeOptions) => {
    if (options.port !== undefined) process.env.PORT = String(options.port);
    if (options.host !== undefined) process.env.XRL_HOST = options.host;
    spareMemory();
    await withDatabaseOrNew(options, (database) => serve(database, options));
    // Next leaves timers and watchers running.
    process.exit();
  });

async function serve(database: string, { dev = false }: ServeOptions): Promise<void> {
  const settings = readSettings();
  log.level = settings.logLevel;
  // If the log's reader has gone, Next would report the failed write to the same place, without end.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
  const server = await startServer(settings, { dev });
  // Loaded only now, so that after a restart answers are saved sooner.
  const stopWork = (await import("#lib/server/start-work.ts")).startWork();
  try {
    if (await isSiteUnused()) {
      const { publishFirstStudy } = await import("#lib/server/versions/publish-first-study.ts");
      await withProgress(publishFirstStudy);
    }
    const links = await listLinks(settings.publicUrl ?? server.url);
    const stopAsked = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
    if (!dev) watchLoad();
    console.log(
      `\nDatabase:      ${database}\n${links.join("\n")}\n\nListening on ${server.url}. Stop with Ctrl-C.`,
    );
    log.info({ signal: await stopAsked }, "stopping");
  } finally {
    await Promise.all([server.drain(), stopWork()]);
  }
}

async function listLinks(origin: string): Promise<string[]> {
  const open = await db().study.findMany({
    where: { state: "open" },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  const links = [
    ...open.map(({ id }) => `Participants:  ${origin}/s/${id}`),
    `Researchers:   ${origin}/admin`,
  ];
  const path = await inviteFirstAccount();
  if (!path) return links;
  return [
    ...links,
    "",
    "Create the first researcher's account with this one-time link:",
    `  ${origin}${path}`,
  ];
}
