import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import sharp from "sharp";
import { completionCode, giveConsent, takeScreens } from "#tests/browser/support/participant.ts";
import { Site } from "#tests/browser/support/site.ts";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const TUTORIAL = readFileSync(inProject("docs/tutorial-cartpole.md"), "utf8");
const BLOCK = /(?:Save this as `(?<file>[^`]+)`:\n\n)?```(?<language>\w+)\n(?<code>.*?)```/gs;
const blocks = [...TUTORIAL.matchAll(BLOCK)].map(({ groups }) => groups);

/** A shell in the site's folder. Its `pip` downloads nothing, and only makes the folder that it is given importable. */
function shellIn({ dataDir }) {
  const bin = join(dataDir, "bin");
  mkdirSync(bin);
  const programs = {
    xrl: `exec "${process.execPath}" "${inProject("bin/xrl.js")}" "$@"`,
    pip: `test "$1" = install && test -f "$2/pyproject.toml" && ln -s "$2/xrl_study" "${bin}/"`,
  };
  for (const [name, line] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  const env = { PATH: bin + delimiter + process.env.PATH, PYTHONPATH: bin, OMP_NUM_THREADS: "1" };
  return async (code) => {
    const options = { cwd: dataDir, env: { ...env, HOME: dataDir, XRL_DATA_DIR: dataDir } };
    const { stdout, stderr } = await promisify(execFile)("sh", ["-ec", code], options);
    return stdout + stderr;
  };
}

/** Always answers "left". Tells whether the explanation was one that plays. */
async function takePart(browser, site, width) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await page.goto(site.url + TUTORIAL.match(/127\.0\.0\.1:3000([^>]+)/)[1]);
  await giveConsent(page);
  let plays = false;
  const screens = await takeScreens(page, {
    choose: async ({ title, step }) => {
      for (const picture of await page.locator("main img:visible").all())
        await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
      await page.screenshot({ path: test.info().outputPath(`${width}-${step}.png`), fullPage: true });
      if (title !== "Guess the next push") return [];
      plays = (await page.getByRole("button", { name: /^(Pause|Play|Replay)/ }).count()) > 0;
      await expect(page.locator("main")).not.toContainText(/highlights|viper|tree/i);
      return [await page.locator("fieldset label").getByText(/left/i).first().textContent()];
    },
  });
  expect(screens).toHaveLength(8);
  expect(await completionCode(page)).toMatch(/\w{4}/);
  await page.close();
  return plays;
}

test("the tutorial, as written, leads from training to the answers of a published study", async ({
  browser,
}) => {
  const site = new Site();
  const inFolder = (name) => join(site.dataDir, name);
  const run = shellIn(site);
  let printed = "";
  try {
    for (const { file, language, code } of blocks) {
      if (file) writeFileSync(inFolder(file), code);
      else if (code === "xrl serve\n") {
        rmSync(inFolder("pole.xrl"));
        await site.start();
        const plays = [await takePart(browser, site, 1280), await takePart(browser, site, 360)];
        expect(plays.sort()).toEqual([false, true]);
      } else {
        expect(language).toBe("sh");
        printed += await test.step(code, () => run(code));
      }
    }
    await test.info().attach("printed", { body: printed });

    expect(printed).toContain(TUTORIAL.match(/`(Wrote pole\.xrl[^`]+)`/)[1]);
    expect(printed).not.toMatch(/balance\.yaml:\d+:\d+: warning/);
    expect(Number(printed.match(/agrees with the agent on ([\d.]+)%/)[1])).toBeGreaterThan(70);
    expect((await sharp(inFolder("clips.gif")).metadata()).pages).toBeGreaterThan(10);

    const rows = parse(readFileSync(inFolder("answers.csv")), { columns: true });
    for (const condition of ["HIGHLIGHTS", "Decision tree"]) {
      const pushes = rows.filter((row) => row.condition === condition && row.measure === "push");
      expect(pushes.map((row) => [row.status, row.answer, row.expected, row.correct].join()).sort()).toEqual([
        ...Array(3).fill("completed,left,left,true"),
        ...Array(3).fill("completed,left,right,false"),
      ]);
    }
  } finally {
    await site.remove();
  }
});
