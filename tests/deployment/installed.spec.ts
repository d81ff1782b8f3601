import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { createAccount, FIRST_RESEARCHER, joinPathIn } from "../browser/support/accounts.ts";
import { completionCode, giveConsent, takeScreens } from "../browser/support/participant.ts";
import { exploreWithPlugins, PLUGIN_FLAGS, publishWithPlugins } from "../browser/support/plugins.ts";
import { Site } from "../browser/support/site.ts";
import { checkTypes, followPage } from "../support/use-package.ts";

const checkout = resolve(import.meta.dirname, "../..");
const NODE_20_DRIVER = "node_modules/.sqlite-for-node-20";

// `npm run` hands down the checkout's settings, which a user's shell would not have.
for (const name of Object.keys(process.env))
  if (
    /^npm_(config_(ignore_scripts|local_prefix|save_)|execpath|node_execpath|package_|lifecycle_)/.test(name)
  )
    delete process.env[name];
process.env.PATH = process.env.XRL_TEST_PATH;

const majorOf = (program) => Number(execFileSync(program, ["--version"], { encoding: "utf8" }).match(/\d+/));
const versions = { node: majorOf("node"), npm: majorOf("npm") };
const using = `Node ${versions.node}, npm ${versions.npm}`;
// So that the checks need nothing but the package registry.
if (versions.node === 20) process.env.npm_config_build_from_source = "true";

let folder: string;
let site: Site;

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "xrl installed "));
});

test.afterEach(async () => {
  if (test.info().status !== "passed") console.log(site?.output);
  await site?.stop();
  await site?.remove();
  // Next's dev server goes on writing its cache for a moment after npm has ended.
  await expect(() => rmSync(folder, { recursive: true, force: true })).toPass({ timeout: 60_000 });
});

async function run(program, args, cwd = folder) {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: 1 << 26 })).stdout;
}

/** Gives the package's folder. */
async function install(...args) {
  writeFileSync(join(folder, "package.json"), "{}");
  await test.step("install", () => run("npm", ["install", "--no-audit", "--prefer-offline", ...args]));
  site = new Site({ command: [join(folder, "node_modules/.bin/xrl")] });
  return join(folder, "node_modules/xrl-study");
}

test(`from a fresh clone, npm start serves the paper's study (${using})`, async ({ page }) => {
  await run("git", ["clone", "--quiet", checkout, "."]);
  site = new Site({
    command: [join(folder, "bin/xrl.js")],
    serve: ["npm", "--prefix", folder, "start", "--"],
  });
  await useInstalled(page, folder);
  await site.stop();
  await expect.poll(() => fetch(`${site.url}/api/health`).catch(() => "stopped")).toBe("stopped");
  await test.step("npm run dev follows a change to the server's code", () => useDev(page, folder));
});

async function useDev(page, clone) {
  const dev = new Site({ serve: ["npm", "--prefix", clone, "run", "dev", "--"] });
  // The port that was just freed, which a restart keeps.
  dev.url = site.url;
  await site.remove();
  site = dev;
  await site.start();
  await createAccount(page, site.url + joinPathIn(site.output), FIRST_RESEARCHER);
  const file = join(clone, "lib/server/versions/templates.ts");
  writeFileSync(file, readFileSync(file, "utf8").replace('title: "Starter"', 'title: "Changed starter"'));
  await expect(async () => {
    await page.goto(`${site.url}/admin/new`);
    await expect(page.getByText("Changed starter")).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 300_000 });
}

test(`from the tarball, the paper's study runs (${using})`, async ({ page }) => {
  const packed = await run("npm", ["pack", "--json", "--pack-destination", folder], checkout);
  // A list before npm 12, and by the package's name from then on.
  const [{ filename, size, files }] = Object.values(JSON.parse(packed));
  console.log(`${filename}: ${files.length} files, ${(size / 1e6).toFixed(1)} MB`);
  const naming = files.filter(({ path }) => readFileSync(join(checkout, path)).includes(checkout));
  expect(naming, "files that name the checkout's folder").toEqual([]);
  const paths = files.map(({ path }) => path);
  const sources = paths.filter((path) =>
    /(?<!\.d)\.[cm]?tsx?$|\.map$|^(app|components|explainers|tests)\//.test(path),
  );
  expect(sources, "sources that nothing needs").toEqual([]);
  const notices = (path) => paths.includes(path) && readFileSync(join(checkout, path), "utf8");
  expect(notices("dist/THIRD-PARTY-NOTICES.txt")).toMatch(/^commander [\d.]+ \(MIT\)$/m);
  expect(notices("dist/site/THIRD-PARTY-NOTICES.txt")).toMatch(/^recharts [\d.]+ \(MIT\)$/m);
  // With scripts off, Node 20's driver is left to the first start.
  await useInstalled(page, await install(`--ignore-scripts=${versions.node === 20}`, `./${filename}`));
  expect(await site.stop()).toBe(0);
  await test.step("a program imports it, with types", () => {
    expect(followPage(folder, "library.md")[0]).toContain("It can be published.");
    for (const resolution of ["nodenext", "bundler"]) checkTypes(folder, resolution);
  });
  await test.step("plugins work in the project, and from a folder outside it", async () => {
    expect(followPage(folder, "extending.md").at(-1)).toContain("leap: 80.0%");
    await publishWithPlugins(site, join(folder, "node_modules/xrl-study"));
    await site.start(PLUGIN_FLAGS);
    await exploreWithPlugins(page, site);
  });
  const isInstalled = (name) => existsSync(join(folder, "node_modules", name));
  const bundledOrTools = ["tsx", "esbuild", "typescript", "prisma", "commander", "recharts", "better-auth"];
  expect(bundledOrTools.filter(isInstalled)).toEqual([]);
});

test(`from a git URL, the last commit runs the paper's study (${using})`, async ({ page }) => {
  const allow = versions.npm >= 12 ? ["--allow-git=root"] : [];
  const root = await install(...allow, `git+${pathToFileURL(checkout)}`);
  expect(existsSync(join(root, NODE_20_DRIVER)), "a driver from the install script").toBe(
    versions.node === 20,
  );
  await useInstalled(page, root);
});

async function useInstalled(page, root) {
  const failures = [];
  page.on("response", (reply) => reply.status() >= 400 && failures.push(reply.url()));
  page.on("pageerror", (error) => failures.push(error.message));
  expect(readdirSync(site.dataDir)).toEqual([]);
  await site.start();
  const compiled = readdirSync(folder, { recursive: true }).filter((path) => /\bRelease.*\.node$/.test(path));
  expect(compiled.length > 0, `compiled: ${compiled}`).toBe(versions.node === 20);

  await test.step("a participant takes the study", async () => {
    await page.goto(`${site.url}/s/pacman`);
    await giveConsent(page);
    await takeScreens(page);
    expect(await completionCode(page)).toMatch(/^\w+$/);
  });

  await test.step("a researcher's pages, threads and jobs work", async () => {
    await createAccount(page, site.url + joinPathIn(site.output), FIRST_RESEARCHER);
    const admin = `${site.url}/admin`;
    for (const path of ["new", "studies/pacman", "studies/pacman/design", "studies/pacman/results/model"])
      await expect(await page.request.get(`${admin}/${path}`, { timeout: 0 })).toBeOK();
    const data = readFileSync(join(checkout, "studies/pictures/route-1.png"));
    await expect(
      await page.request.put(`${admin}/studies/pacman/design/uploads?name=a.png`, { data }),
    ).toBeOK();
    const exploration = { method: "ssx", game: "four-rooms", policy: "expert", seed: 1 };
    const { job } = await (await page.request.post(`${admin}/explorer/run`, { data: exploration })).json();
    await expect
      .poll(async () => (await page.request.get(`${admin}/api/jobs/${job}`)).json(), {
        // Jobs give way to all other work, such as another installation.
        timeout: 600_000,
      })
      .toMatchObject({ status: "done" });
  });

  await test.step("the commands find their weights, fonts and examples", async () => {
    expect((await site.xrl(["export", "pacman"])).split("\n").length).toBeGreaterThan(20);
    await site.xrl(["explain", "rollout", "--game", "minipacman", "--policy", "hunt", "--out", "hunt.png"]);
    expect(readFileSync(join(site.dataDir, "hunt.png"), "latin1")).toMatch(/^.PNG/);
    expect(existsSync(join(root, "examples/bobs-day.model.json"))).toBe(true);
    const helper = (await site.xrl(["python"])).trim();
    for (const file of ["pyproject.toml", "xrl_study/__init__.py", "xrl_study/py.typed"])
      expect(existsSync(join(helper, file)), file).toBe(true);
  });
  expect(failures).toEqual([]);
  expect(site.output).not.toContain('"level":"error"');
}
