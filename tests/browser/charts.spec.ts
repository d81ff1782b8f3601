import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";

const NAMES = ["short", "long", "with a worked example"].map(
  (kind) => `Counterfactual explanation (${kind})`,
);

/** Three groups of six. The first is always right, and the rating `doubt` runs against its scale. */
function responses() {
  const lines = NAMES.flatMap((condition, group) =>
    [0, 1, 2, 3, 4, 5].flatMap((person) => {
      const start = `p${group}${person},${condition}`;
      const right = group === 0 ? 4 : 1 + (person % 2);
      return [
        ...[0, 1, 2, 3].map((item) => `${start},i${item},side,Left,${item < right ? "Left" : "Right"},,`),
        `${start},end,rely,,${1 + person},trust,7`,
        `${start},end,safe,,${1 + person + (group % 2)},trust,7`,
        `${start},end,doubt,,${6 - person + (person % 2)},trust,7`,
        `${start},end,recommend,,${2 * person},,0 to 10`,
        `${start},end,effort,,${5 + (person % 3)},,`,
      ];
    }),
  );
  return ["participant,condition,item,measure,expected,answer,scale,points", ...lines].join("\n");
}

test("charts spell out long names at any width and in a download, under a headline that fits the tests", async ({
  admin: page,
}) => {
  await page.goto("/admin/analyze");
  await page
    .getByLabel("Responses")
    .setInputFiles({ name: "long.csv", mimeType: "text/csv", buffer: Buffer.from(responses()) });
  await page.getByRole("button", { name: "Analyse" }).click();
  await expect(page.getByText(`People understood ${NAMES[0]} better than`)).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText("“doubt” runs against the other items")).toBeVisible();

  const plots = page.locator(".chart [role=img]");
  const outside = () =>
    plots.evaluateAll((frames) =>
      frames.flatMap((frame) => {
        const { left, right, top, bottom } = frame.getBoundingClientRect();
        return [...frame.querySelectorAll("text")].flatMap((text) => {
          const box = text.getBoundingClientRect();
          const isOut =
            box.left < left - 2 || box.right > right + 2 || box.top < top - 2 || box.bottom > bottom + 2;
          return isOut ? text.textContent : [];
        });
      }),
    );
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(outside).toEqual([]);
    const written = (await plots.first().locator("text").allTextContents()).join(" ");
    for (const name of NAMES) expect(written).toContain(name);
    await expect(plots.filter({ hasText: "…" })).toHaveCount(0);
  }

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download Accuracy as SVG" }).click(),
  ]);
  const words = readFileSync(await file.path(), "utf8").replace(/(<[^>]*>)+/g, " ");
  // Once in the legend, and once under its bar.
  for (const name of NAMES) expect(words.split(name)).toHaveLength(3);
});
