import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { installWithApt } from "./apt.js";
import { freePort } from "./free-port.js";
import { fail } from "./run.js";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const NOBODY = 65_534;

/**
 * The folder of the newest PostgreSQL's programs.
 * @returns {string | undefined}
 */
export function findPostgresql() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const debian = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((name) => join(DEBIAN_FOLDER, name, "bin"));
  const onPath = (process.env.PATH ?? "").split(delimiter);
  return [...debian, ...onPath].find((folder) => existsSync(join(folder, "initdb")));
}

/** @returns {string} */
function obtainPostgresql() {
  if (!findPostgresql()) {
    console.error("▸ Installing PostgreSQL…");
    installWithApt("postgresql");
  }
  return (
    findPostgresql() ?? fail("PostgreSQL could not be installed. Install 15 or later, with initdb on PATH.")
  );
}

/**
 * @typedef {object} Cluster
 * @property {string} url Of an empty database, as a user who may create more.
 * @property {(mode: "fast" | "immediate") => Promise<void>} restart "immediate" is as after a crash.
 * @property {() => Promise<void>} remove
 */

/**
 * A throw-away PostgreSQL on loopback. Only a `durable` one waits for the disk, as a benchmark must.
 * Its language and time zone are not SQLite's, so that code which depends on either fails.
 * @returns {Promise<Cluster>}
 */
export async function startCluster({ durable = false } = {}) {
  const programs = obtainPostgresql();
  const folder = mkdtempSync(join(tmpdir(), "xrl-postgresql-"));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) chownSync(folder, NOBODY, NOBODY);
  const options = {
    ...owner,
    cwd: folder,
    env: { ...process.env, LC_ALL: "C", PGDATA: join(folder, "data") },
  };
  /** @type {(program: string, flags: string) => Promise<void>} */
  const run = async (program, flags) => {
    await promisify(execFile)(join(programs, program), flags.split(" "), options);
  };

  const password = randomBytes(16).toString("hex");
  writeFileSync(join(folder, "password"), password);
  await run(
    "initdb",
    "--no-sync --username=xrl --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --locale-provider=icu --icu-locale=da",
  );
  const port = await freePort();
  appendFileSync(
    join(folder, "data/postgresql.conf"),
    `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\n` +
      `timezone = 'Asia/Kathmandu'\nfsync = ${durable}\nfull_page_writes = ${durable}\n`,
  );
  await run("pg_ctl", "start --log=log");
  return {
    url: `postgres://xrl:${password}@127.0.0.1:${port}/postgres`,
    restart: (mode) => run("pg_ctl", `restart --log=log --mode=${mode}`),
    remove: () => run("pg_ctl", "stop --mode=immediate").finally(() => rmSync(folder, { recursive: true })),
  };
}
