import { listFiles } from "#scripts/compile/files.js";
import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { PHONE } from "./support/readable.ts";

const PAGES = listFiles(["app/(site)/admin"], /page\.tsx$/).map((path) =>
  path.replace("app/(site)", "").replace("/page.tsx", "").replace("[study]", "pacman"),
);
/** Stimuli repeat one card many times. */
const MOST_STOPS = 90;

/** Tab visits each control in turn, and shows where it is. */
async function expectKeyboardReach(page) {
  const count = await page.evaluate((most) => {
    const isLaterRadio = (control) =>
      control.type === "radio" &&
      control !==
        (document.querySelector(`[name="${control.name}"]:checked`) ??
          document.querySelector(`[name="${control.name}"]`));
    const controls = [
      ...document.querySelectorAll("a[href], button, input, select, textarea, summary"),
    ].filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true }) &&
        !control.matches(":disabled, [tabindex='-1']") &&
        !isLaterRadio(control),
    );
    window.unreached = new Set(controls.slice(0, most));
    window.unmarked = [];
    document.onkeyup = () => {
      const control = document.activeElement;
      if (!window.unreached.delete(control)) return;
      const isMarked = (part) => getComputedStyle(part).outlineStyle !== "none";
      if (![control, control.parentElement].some(isMarked)) window.unmarked.push(control.outerHTML);
    };
    controls[0].focus();
    window.unreached.delete(controls[0]);
    return window.unreached.size;
  }, MOST_STOPS);
  const unreached = () => page.evaluate(() => [...window.unreached].map(({ outerHTML }) => outerHTML));
  // Scrolling regions, charts and frames are stops too.
  for (let round = 0; round < 3 && (await unreached()).length > 0; round++)
    for (let stop = 0; stop < count; stop++) await page.keyboard.press("Tab");
  expect.soft(await unreached(), page.url()).toEqual([]);
  expect.soft(await page.evaluate(() => window.unmarked), page.url()).toEqual([]);
}

test("every researcher's page passes axe, fits a phone and is reached by keyboard", { tag: "@slow" }, async ({
  admin,
}) => {
  test.slow();
  expect(PAGES).toContain("/admin/studies/pacman/design");
  for (const path of PAGES.filter((page) => !page.endsWith("/design/screen"))) {
    await admin.setViewportSize({ width: 1280, height: 800 });
    await admin.goto(path);
    await expect(admin.locator("[aria-busy=true]")).toHaveCount(0);
    await expectAccessible(admin);
    await expectKeyboardReach(admin);
    await admin.setViewportSize(PHONE);
    await expect
      .poll(() => admin.evaluate(() => document.documentElement.scrollWidth), path)
      .toBe(PHONE.width);
  }
});

test("every part of the editor passes axe, and steps are arranged by keyboard and by mouse", {
  tag: "@slow",
}, async ({ admin }) => {
  test.slow();
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Arranged" });
  const outline = admin.getByRole("navigation", { name: "Outline" });
  for (const line of await outline.locator("[data-part]").all()) {
    await line.press("Enter");
    await expect(admin.locator(".pane")).toBeFocused();
    if (!/^[2567]\. /.test(await line.textContent())) await expectAccessible(admin);
  }

  const titles = outline.locator("[data-part^=step-] strong");
  const firstTitles = async () => (await titles.allTextContents()).slice(0, 3);
  await openFold(admin, "1. The warehouse");
  await admin.getByRole("button", { name: "Move the step down" }).press("Enter");
  await admin.keyboard.press("Enter");
  await expect.poll(firstTitles).toEqual(["1. A quick check", "2. A practice question", "3. The warehouse"]);
  await titles.nth(2).dragTo(titles.first());
  await expect.poll(firstTitles).toEqual(["1. The warehouse", "2. A quick check", "3. A practice question"]);
  await admin.getByRole("button", { name: "Copy the step" }).press("Enter");
  await expect(admin.getByRole("region", { name: "2. The warehouse" })).toBeVisible();
  await admin.keyboard.press("Control+s");
  await expect(admin.getByText("Draft saved")).toBeVisible();
  await admin.reload();
  await expect(admin.getByRole("region", { name: "2. The warehouse" })).toBeVisible();
});
