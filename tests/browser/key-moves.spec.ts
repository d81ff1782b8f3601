import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "yaml";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { completionCode, giveConsent, takeScreens } from "./support/participant.ts";
import { latestAnswers } from "./support/studies.ts";

const FILE = resolve("studies/key-moves.yaml");
const items = parse(readFileSync(FILE, "utf8")).steps.flatMap((step) => step.items ?? []);

test("a participant in each group completes the key-moves template, on the same games", {
  tag: "@slow",
}, async ({ newVisitor, site }) => {
  await site.xrl(["study", "publish", FILE]);
  const groups = [];
  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 360, height: 740 },
  ]) {
    const page = await newVisitor({ viewport });
    await page.goto("/s/key-moves");
    await giveConsent(page);
    const shown = [];
    const choose = async ({ step }) => {
      if (step === 4) await expectAccessible(page);
      const words = await page.locator("main").textContent();
      const item = items.find(({ text }) => words.includes(text.replaceAll("*", "")));
      const alts = await page.locator(".panels img").evaluateAll((images) => images.map(({ alt }) => alt));
      if (item) shown.push(alts.join("\n"));
      return item ? [item.answer] : [];
    };
    await takeScreens(page, { choose });
    expect(await completionCode(page)).not.toBe("");
    const moves = latestAnswers(site).filter(({ question }) => question === "move");
    expect(moves.map(({ value }) => value).sort()).toEqual(items.map(({ answer }) => answer).sort());
    groups.push(shown);
  }

  const [plain, explained] = groups.sort((a, b) => a.join().length - b.join().length);
  expect(explained.filter((alt) => alt.includes("Rated as important"))).toHaveLength(items.length);
  expect(plain.join()).not.toMatch(/rated|aim/i);
  const boards = (alts) => alts.map((alt) => alt.match(/The player is at .*?Balls.*?\./g).join()).sort();
  expect(boards(explained)).toEqual(boards(plain));
});
