// What `npm start`, `npm test` and the rest run. Each first sets up whatever it needs.
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parseArgs } from "node:util";
import { obtainChromium } from "./chromium.js";
import { startCluster } from "./postgresql.js";
import { obtainProgram, obtainReferences } from "./programs.js";
import { projectRoot } from "./project-root.js";
import { obtainPython } from "./python.js";
import { fail, succeeds } from "./run.js";
import { serve, serveAndRestart } from "./serve.js";
import { setUp } from "./set-up.js";
import { pathWith } from "./toolchain.js";

const [task, ...args] = process.argv.slice(2);

/** @param {string[]} command */
function node(...command) {
  if (!succeeds(["node", ...command])) process.exit(1);
}

/** @param {string} project */
function vitest(project) {
  node("node_modules/vitest/vitest.mjs", "run", "--project", project, ...args);
}

async function playwright() {
  await obtainChromium();
  node("node_modules/@playwright/test/cli.js", "test", ...args);
}

async function conformance() {
  obtainProgram("R");
  obtainReferences();
  await obtainChromium();
  vitest("conformance");
}

/** The tests that use a database, on PostgreSQL. A first argument of `storage` or `browser` picks one half. */
async function postgres() {
  const halves = {
    storage: ["node_modules/vitest/vitest.mjs", "run", "--project", "storage"],
    browser: ["node_modules/@playwright/test/cli.js", "test"],
  };
  const chosen = Object.entries(halves).filter(([name]) => args.length === 0 || name === args[0]);
  if (chosen.length === 0) fail("Write: npm run test:postgres [storage|browser [FILE…]]");
  if (args[0] !== "storage") await obtainChromium();
  const cluster = await startCluster();
  // Ctrl-C ends the tests; this process stays, to stop PostgreSQL.
  process.on("SIGINT", () => {});
  const env = { XRL_TEST_POSTGRES: cluster.url };
  const passed = chosen.every(([, command]) => succeeds(["node", ...command, ...args.slice(1)], { env }));
  await cluster.remove();
  if (!passed) process.exit(1);
}

/**
 * @param {string} title Picks one of the tests in tests/deployment.
 * @param {import("./programs.js").Program} [program]
 */
async function checkDeployment(title, program) {
  const { values } = parseArgs({
    args,
    options: { node: { type: "string" }, npm: { type: "string" } },
  });
  if (program) obtainProgram(program);
  await obtainChromium();
  process.env.XRL_TEST_PATH = pathWith(values);
  // Each has a folder of its own, so that two can run at once.
  const flags = ["--config", "tests/deployment", "--grep", title, "--output", `test-results/${task}`];
  node("node_modules/@playwright/test/cli.js", "test", ...flags);
}

/** The Python package's lint, types and tests, and the tutorial. A first argument of `package` or `tutorial` picks one half. */
async function python() {
  const [half, ...rest] = args;
  if (half && half !== "package" && half !== "tutorial")
    fail("Write: npm run test:python [package [FILE…]|tutorial]");
  // PyTorch's threads only slow such small networks.
  Object.assign(process.env, { PATH: obtainPython() + delimiter + process.env.PATH, OMP_NUM_THREADS: "1" });
  const checks = [
    ["ruff", "check", "python", "tests"],
    ["ruff", "format", "--check", "--line-length=120", "python", "tests"],
    ["mypy", "--config-file", "python/pyproject.toml", "python/xrl_study"],
    ["pytest", "-q", ...(rest.length > 0 ? rest : ["python"])],
  ];
  if (half !== "tutorial" && !checks.every((command) => succeeds(command))) process.exit(1);
  if (half === "package") return;
  await obtainChromium();
  node("node_modules/@playwright/test/cli.js", "test", "--config", "tests/tutorial");
}

function bench() {
  const files = readdirSync(join(projectRoot, "scripts/bench")).filter((file) => file.endsWith(".ts"));
  const names = files.map((file) => file.replace(/\.ts$/, ""));
  const unknown = args.find((name) => !names.includes(name));
  if (unknown) fail(`There is no benchmark "${unknown}". Choose from: ${names.join(", ")}.`);
  for (const name of args.length > 0 ? args : names) {
    console.log(`\n== ${name}`);
    node("--import", "tsx", `scripts/bench/${name}.ts`);
  }
}

/** @type {Record<string, { build?: boolean, run?: () => unknown }>} */
const tasks = {
  setup: {},
  build: { build: true },
  start: { build: true, run: () => serve(args) },
  dev: { run: () => serveAndRestart(args) },
  unit: { run: () => vitest("unit") },
  browser: { build: true, run: playwright },
  postgres: { build: args[0] !== "storage", run: postgres },
  conformance: { build: true, run: conformance },
  python: { build: args[0] !== "package", run: python },
  package: { build: true, run: () => checkDeployment("from the tarball") },
  clone: { run: () => checkDeployment("from a fresh clone") },
  git: { run: () => checkDeployment("from a git URL") },
  proxy: { build: true, run: () => checkDeployment("behind nginx", "nginx") },
  firefox: { build: true, run: () => checkDeployment("in Firefox", "Firefox") },
  bench: { build: true, run: bench },
};

await setUp(tasks[task]);
await tasks[task].run?.();
