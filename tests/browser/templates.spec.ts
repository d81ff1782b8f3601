import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { parse } from "yaml";
import { seededRandom } from "#explainers/math/random.ts";
import { checksOf, takePart } from "./support/any-study.ts";
import { createStudy, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { giveConsent } from "./support/participant.ts";
import { DESKTOP, inspector, PHONE } from "./support/readable.ts";

/** The cells of each, and the actions that its stimuli must log in some cell. */
const PUBLISHED_DESIGNS = {
  "summaries-and-saliency": { cells: 4, actions: ["end"] },
  counterfactuals: { cells: 3, actions: ["slide"] },
  "pick-an-agent": { cells: 1, actions: ["end", "play"] },
  "predict-then-see": { cells: 4, actions: [] },
  "ask-why": { cells: 4, actions: ["open"] },
  "before-and-after": { cells: 5, actions: [] },
  team: { cells: 5, actions: [] },
  "think-first": { cells: 4, actions: ["open"] },
};
const TEMPLATES = {
  ...PUBLISHED_DESIGNS,
  pacman: { cells: 1, actions: [] },
  "pacman-control": { cells: 1, actions: [] },
  starter: { cells: 1, actions: [] },
  "next-action": { cells: 2, actions: [] },
  "key-moves": { cells: 2, actions: [] },
  pictures: { cells: 2, actions: [] },
};
const MADE_ON_PURPOSE = ["end", "open", "play", "slide"];

test.describe.configure({ mode: "parallel" });

for (const [template, { cells, actions }] of Object.entries(TEMPLATES)) {
  test(`${template} can be read and is completed in every cell, and every answer and event is exported`, {
    tag: "@slow",
  }, async ({ newVisitor, site }) => {
    test.slow();
    await site.xrl(["study", "init", `${template}.yaml`, "--template", template]);
    await site.xrl(["study", "publish", `${template}.yaml`]);
    const study = parse(readFileSync(join(site.dataDir, `${template}.yaml`), "utf8"));
    const [checks, { recruitment }] = [checksOf(study), study];

    const pages = [];
    for (let visitor = 0; visitor < cells; visitor++) {
      const page = await newVisitor();
      await page.clock.install();
      // Or an animation that is alone would start unasked.
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(`/s/${template}`);
      await giveConsent(page);
      pages.push(page);
    }
    const inspect = inspector(study);
    const people = await Promise.all(
      pages.map((page, visitor) =>
        takePart(page, {
          random: seededRandom(template, visitor),
          checks,
          inspect: (_, position) => inspect(page, `${visitor}-${position}`),
        }),
      ),
    );
    for (const page of pages)
      await expect(page.getByText(/^Your bonus: £\d\.\d\d$/)).toHaveCount(recruitment?.bonus ? 1 : 0);

    const [long, events] = await Promise.all(
      ["long", "events"].map(async (shape) =>
        parseCsv(await site.xrl(["export", template, "--shape", shape, "--identify"]), { columns: true }),
      ),
    );
    expect(new Set(long.map(({ cell }) => cell)).size).toBe(cells);
    expect(new Set(long.map(({ status }) => status))).toEqual(new Set(["completed"]));
    for (const person of people) {
      const isTheirs = (row) => row.completion_code === person.code;
      const stored = long
        .filter((row) => isTheirs(row) && row.outcome !== "not-asked" && row.type !== "activity")
        .map(({ position, type, answer, sides }) => [
          Number(position),
          type === "stimulus-choice"
            ? sides.split(" | ").indexOf(answer)
            : answer.split(" | ").sort().join(" | "),
        ]);
      expect(stored).toEqual(person.answers);
      const logged = events.filter((row) => isTheirs(row) && MADE_ON_PURPOSE.includes(row.action));
      expect(logged.map(({ position, action }) => [Number(position), action])).toEqual(person.actions);
    }
    expect(MADE_ON_PURPOSE.filter((action) => events.some((row) => row.action === action))).toEqual(actions);
  });
}

test("the editor offers every template, and publishes one with its files", { tag: "@slow" }, async ({
  admin,
}) => {
  await admin.goto("/admin/new");
  await expect(admin.getByRole("radio", { name: /\bAfter .*, 20\d\d\.$/ })).toHaveCount(
    Object.keys(PUBLISHED_DESIGNS).length,
  );
  await admin.setViewportSize(PHONE);
  expect(await admin.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  await admin.setViewportSize(DESKTOP);
  await createStudy(admin, { from: "Ask why, and why not", title: "From the editor" });
  await expect(admin.getByText("No mistakes, and no warnings.")).toBeVisible();
  await publish(admin, 1);
});
