// `npm run keep-samples FOLDER`: keeps what the built release in FOLDER stores and prints. It uses the release only
// as a user can, so no sample comes from any other code.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import { findChromium } from "#scripts/setup/chromium.js";
import { findPostgresql, startCluster } from "#scripts/setup/postgresql.js";
import { fail } from "#scripts/setup/run.js";
import { PASSWORD } from "#tests/browser/support/accounts.ts";
import { Site } from "#tests/browser/support/site.ts";
import { askCommand, askServer, clockAt, settingsOf } from "../ask.ts";
import { nameOf } from "../differences.ts";
import { subcommandsIn } from "../read-help.ts";
import { readOutput } from "../read-output.ts";
import { CHECKSUMS, listChecksums, RELEASES_FOLDER, writeFiles } from "../samples.ts";
import { admit, fillSite } from "./fill-site.ts";
import { keepPage } from "./keep-page.ts";
import { keyFor, listFiles } from "./list-files.ts";
import { fileCommands, requests, SITE_COMMANDS } from "./questions.ts";

const HOUR_MS = 3_600_000;

const root = resolve(
  process.argv[2] ?? fail("Write: npm run keep-samples FOLDER, where a release is built."),
);
if (!existsSync(join(root, ".next/BUILD_ID"))) fail(`${root} holds no build. Run "npm run build" there.`);
const bin = join(root, "bin/xrl.js");
const folder = join(RELEASES_FOLDER, JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version);
if (existsSync(join(folder, CHECKSUMS))) fail(`${folder} has its samples, and they are never made again.`);

const files = listFiles(root);
const scratch = mkdtempSync(join(tmpdir(), "xrl-samples-"));
const sites = [];

function newSite(env) {
  sites.push(new Site({ bin, template: null, env }));
  writeFiles(sites.at(-1).dataDir, files);
  return sites.at(-1);
}

async function keep(question, ask) {
  const { errors, ...answer } = await ask(question);
  console.log(`${answer.status} ${nameOf(question)}`, answer.status === 0 ? "" : (errors ?? ""));
  if (question.holds === "nothing") answer.body = "";
  // Throws if the answer is not of the kind that was expected.
  readOutput(question, answer);
  return { question, answer };
}

async function keepEach(questions, ask) {
  const kept = [];
  for (const question of questions) kept.push(await keep(question, ask));
  return kept;
}

/** Most of it happens three hours ago, so that those who stopped then have dropped out. */
async function makeSite(browser) {
  const earlier = newSite(clockAt(Date.now() - 3 * HOUR_MS));
  for (const file of ["within.yaml", "between.yaml", "mixed.json", "links.yaml", "open.yaml"])
    await earlier.xrl(["study", "publish", file]);
  const filled = await fillSite(await earlier.start(), browser);
  await earlier.stop();

  const site = await newSite({ DATABASE_URL: earlier.databaseUrl }).start();
  const halfway = await admit(site, [
    { study: "within", id: "halfway", stopsAt: 7, about: "halfway" },
    { study: "within", id: "just-come", stopsAt: 0 },
    { study: "between", id: "WORKER98", stopsAt: 1, about: "halfway" },
  ]);
  const page = await keepPage(site, browser);
  await site.stop();
  await site.xrl(["backup", join(scratch, "backup.gz")]);
  const database = readFileSync(site.databaseUrl.slice("file:".length));
  return { ...filled, visits: [...filled.visits, ...halfway], page, database, keptAt: new Date() };
}

async function dumpPostgresql() {
  const cluster = await startCluster();
  try {
    const site = newSite({ DATABASE_URL: cluster.url });
    await site.xrl(["restore", join(scratch, "backup.gz")]);
    await site.start();
    await site.stop();
    const dump = join(findPostgresql(), "pg_dump");
    return execFileSync(dump, ["--no-owner", "--no-privileges", cluster.url], { maxBuffer: 1 << 28 });
  } finally {
    await cluster.remove();
  }
}

async function askSite({ database, keptAt, cookies, visits, job, source }) {
  const clock = clockAt(keptAt);
  const site = newSite(clock);
  writeFileSync(join(site.dataDir, "xrl.db"), database);
  const cwd = site.dataDir;
  const commands = await keepEach(SITE_COMMANDS, (question) =>
    askCommand(question, { bin, cwd, env: { ...clock, ...settingsOf(site) } }),
  );
  await site.start();
  const stimuli = [...new Set(visits.flatMap((visit) => visit.stimuli?.slice(-4) ?? []))];
  const keyBytes = Buffer.byteLength(files["forms.key.csv"]);
  const replies = await keepEach(requests({ visits, job, source, stimuli, keyBytes }), (question) =>
    askServer(question, { url: site.url, cookies, cwd }),
  );
  await site.stop();
  return { commands, requests: replies };
}

async function keepHelp(words, ask) {
  const page = await keep({ args: [...words, "--help"], holds: "help" }, ask);
  const pages = [page];
  for (const name of subcommandsIn(page.answer.body)) pages.push(...(await keepHelp([...words, name], ask)));
  return pages;
}

async function askWithFiles() {
  writeFiles(scratch, files);
  const ask = (question) => askCommand(question, { bin, cwd: scratch });
  const help = await keepHelp([], ask);
  const methods = subcommandsIn(help.find(({ question }) => question.args[0] === "explain").answer.body);
  const studyFiles = Object.keys(files).filter((name) =>
    /^(templates\/.*yaml|within.yaml|mixed.json)$/.test(name),
  );
  const lists = [];
  for (const list of fileCommands({ studyFiles, methods })) lists.push(await keepEach(list, ask));
  return [...lists, ...help.map((page) => [page])];
}

async function makeSamples(browser) {
  const made = await makeSite(browser);
  const { commands, requests } = await askSite(made);
  for (const { question, answer } of commands)
    if (question.writes?.endsWith(".csv")) files[question.writes] = answer.body;
  files["within-wide.key.csv"] = keyFor(files["within-wide.csv"]);
  const { keptAt, cookies, invitation } = made;
  return {
    "site.db": made.database,
    "site.backup": gunzipSync(readFileSync(join(scratch, "backup.gz"))),
    "site.postgresql.sql": await dumpPostgresql(),
    "site.json": JSON.stringify({ keptAt, cookies, password: PASSWORD, invitation, commands, requests }),
    "page.json": JSON.stringify(made.page),
    "commands.json": JSON.stringify(await askWithFiles()),
    "files.json": JSON.stringify(files),
  };
}

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const samples = Object.entries(await makeSamples(browser));
  const withPaths = samples.filter(([, content]) =>
    [root, `${tmpdir()}/xrl-`].some((path) => content.includes(path)),
  );
  expect(
    withPaths.map(([name]) => name),
    "samples that name a folder of this machine",
  ).toEqual([]);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of samples)
    writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }), { flag: "wx" });
  writeFileSync(join(folder, CHECKSUMS), listChecksums(folder), { flag: "wx" });
  console.log(`Wrote ${folder}`);
} finally {
  await browser.close();
  for (const site of sites) await site.remove();
  rmSync(scratch, { recursive: true });
}
