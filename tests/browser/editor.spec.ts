import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import { giveConsent } from "./support/participant.ts";

const PICTURES = "Your own pictures, between subjects";
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const heading = (page) => page.getByRole("heading", { level: 1 });

async function save(page) {
  await press(page, "Save");
  await expect(page.getByText("Draft saved")).toBeVisible();
}

test("edits outlive a mistake, a reload, a lost connection and a second editor", { tag: "@slow" }, async ({
  admin,
  newVisitor,
}) => {
  await createStudy(admin, { from: PICTURES, title: "Shared work" });
  admin.on("dialog", (dialog) => dialog.accept());
  // In a browser of its own, since a tab that is still loading would take up this one's unsaved edits.
  const other = await newVisitor();
  await other.context().addCookies(await admin.context().cookies());
  await other.goto(admin.url());
  const check = admin.getByRole("region", { name: "Check", exact: true });

  await test.step("a mistake shows at its field and its line, and stops publishing", async () => {
    const target = (await openFold(admin, "Recruitment")).getByLabel("Target n");
    await target.fill("many");
    await expect(target).toHaveAttribute("aria-invalid", "true");
    await admin.getByRole("button", { name: /^Recruitment/ }).click();
    await press(admin, "Review and publish");
    await admin.getByRole("dialog", { name: "Mend the mistakes first" }).getByText("on line").click();
    await expect(target).toBeFocused();
    await press(admin, "Whole file");
    await check.locator("summary").click();
    await check.getByText("on line").click();
    await expect(admin.locator(".cm-activeLine")).toHaveText("targetPerCell: many");
    await expect(admin.locator(".cm-lintRange-error").first()).toBeVisible();
    await expectAccessible(admin);
    await admin.keyboard.press("End");
    for (const _ of "many") await admin.keyboard.press("Backspace");
    await admin.keyboard.type("12");
    await expect(check).toContainText("No mistakes");
  });

  await test.step("unsaved edits come back", async () => {
    await admin.getByRole("link", { name: "Team" }).click();
    await admin.waitForURL(/team$/);
    const later = await admin.context().newPage();
    await later.goto(other.url());
    await expect(later.getByText("12 in each cell")).toBeVisible();
    await later.close();
    await admin.goBack();
    await press(admin, "Form");
    await expect(admin.getByText("12 in each cell")).toBeVisible();
    await admin.reload();
    await expect(admin.getByText("The edits that you left unsaved are back.")).toBeVisible();
    await intercept(admin, "**/draft", (route) => route.abort(), { times: 1 });
    await press(admin, "Save");
    await expect(admin.getByText("Not saved. The server could not be reached.")).toBeVisible();
  });

  await test.step("two editors' changes are combined", async () => {
    await (await openFold(other, "Title and consent")).getByLabel("Title").fill("Their title");
    await save(other);
    await press(admin, "Save");
    await expect(admin.getByText("Their changes and yours are combined.")).toBeVisible();
    await expect(admin.getByText("Draft saved")).toBeVisible();
    await expectAccessible(admin);
    await other.reload();
    await expect(heading(other)).toHaveText("Their title");
    await expect(other.getByText("12 in each cell")).toBeVisible();
  });

  await test.step("a bad upload costs no other, and a deleted one is missed", async () => {
    await press(admin, "Uploads");
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>';
    await admin.getByLabel("Upload files").setInputFiles([
      { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("Only text") },
      { name: "dot.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) },
    ]);
    await expect(admin.getByText("notes.png: It is no picture or video.")).toBeVisible();
    await expect(admin.getByRole("link", { name: "Open dot.svg" })).toBeVisible();
    await admin
      .getByRole("listitem")
      .filter({ hasText: "route-1.png" })
      .getByRole("button", { name: "Delete" })
      .click();
    await press(admin.getByRole("dialog"), "Delete");
    await expect(check).toContainText("There is no upload called pictures/route-1.png");
    await expectAccessible(admin);
  });
});

test("a live study gets a new version, is paused, closed, archived, copied and deleted", {
  tag: "@slow",
}, async ({ admin, page, newVisitor }) => {
  await createStudy(admin, { from: PICTURES, title: "Live" });
  await publish(admin, 1);
  await page.goto("/s/live");
  await giveConsent(page);

  await (await openFold(admin, "1. The warehouse")).getByLabel("Heading").fill("The depot");
  await publish(admin, 2);
  await page.reload();
  await expect(heading(page)).toHaveText("The warehouse");
  const newcomer = await newVisitor();
  await newcomer.goto("/s/live");
  await giveConsent(newcomer);
  await expect(heading(newcomer)).toHaveText("The depot");
  expect(await (await admin.request.get("/admin/studies/live/design/versions/1")).text()).toContain(
    "title: The warehouse",
  );

  const latecomer = await newVisitor();
  for (const [verb, state, words] of [
    ["Pause", "paused", /paused/],
    ["Close", "closed", /closed|ended/],
    ["Archive", "archived", /closed|ended/],
  ]) {
    await press(admin, verb);
    await admin.getByText(`This study is ${state}`).waitFor();
    await latecomer.goto("/s/live");
    await expect(latecomer.getByRole("main")).toContainText(words);
  }

  await admin.getByRole("link", { name: "Make a copy" }).click();
  await admin.getByLabel("Title", { exact: true }).fill("Live");
  await press(admin, "Create the study");
  await expect(admin.getByText('Another study on this site has the id "live"')).toBeVisible();
  await expectAccessible(admin);
  await admin.getByLabel("Title", { exact: true }).fill("Second run");
  await press(admin, "Create the study");
  await expect(admin.getByText("1. The depot")).toBeVisible();
  await expect(admin.getByText("No mistakes")).toBeVisible();
  await press(admin, "Delete the study");
  await admin.getByLabel("Type second-run to confirm").fill("second-run");
  await press(admin.getByRole("dialog"), "Delete the study");
  await expect(admin.getByRole("list", { name: "Archived studies" })).toContainText("Live");
  await expect(admin.getByText("Second run")).toHaveCount(0);
  await expectAccessible(admin);

  await test.step("the log says who published, excluded, exported and deleted", async () => {
    await admin.goto("/admin/studies/live/participants");
    await admin.getByRole("button", { name: "Exclude" }).first().click();
    await admin.getByRole("dialog").getByLabel("Reason").fill("A trial run");
    await press(admin.getByRole("dialog"), "Exclude");
    await admin.getByRole("button", { name: "Include" }).waitFor();
    await admin.getByRole("button", { name: "Delete" }).first().click();
    await press(admin.getByRole("dialog"), "Delete");
    await expect(admin.getByRole("dialog")).toHaveCount(0);
    await admin.request.get("/admin/studies/live/export/download?shape=long");
    await admin.goto("/admin/activity");
    for (const deed of [
      "published version 2",
      "excluded participant",
      "exported",
      "deleted participant",
      "deleted the study",
    ])
      await expect(admin.getByRole("row", { name: new RegExp(`first@example.org.*${deed}`) })).toBeVisible();
  });
});
