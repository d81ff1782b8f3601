import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const title = async (page) => (await openFold(page, "Title and consent")).getByLabel("Title");
const expectSaved = (page) => expect(page.getByText("Draft saved")).toBeVisible();

async function save(page) {
  await press(page, "Save");
  await expectSaved(page);
}

async function addStep(page, heading) {
  await page.getByRole("button", { name: "Add a step" }).click();
  await page.getByLabel("Heading").fill(heading);
}

test("two editors lose nothing, and an earlier draft comes back", { tag: "@slow" }, async ({
  admin,
  newVisitor,
}) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Two editors" });
  admin.on("dialog", (dialog) => dialog.accept());
  const other = await newVisitor();
  await other.context().addCookies(await admin.context().cookies());
  await other.goto(admin.url());
  const outline = admin.getByRole("navigation", { name: "Outline" });
  const dialog = admin.getByRole("dialog");

  await test.step("each adds a step, and the other's upload comes along", async () => {
    await addStep(other, "Their step");
    await save(other);
    const buffer = Buffer.from(
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>',
    );
    await press(other, "Uploads");
    await other
      .getByLabel("Upload files")
      .setInputFiles({ name: "dot.svg", mimeType: "image/svg+xml", buffer });
    await other.getByRole("link", { name: "Open dot.svg" }).waitFor();
    await addStep(admin, "My step");
    await save(admin);
    await admin.getByText("Their changes and yours are combined.").click();
    await expect(outline).toContainText(/Their step.*My step/s);
    await expect(admin.getByLabel("Heading")).toHaveValue("My step");
    await press(admin, "Uploads");
    await expect(admin.getByRole("link", { name: "Open dot.svg" })).toBeVisible();
    for (const page of [admin, other]) await press(page, "Form");
  });

  await test.step("either side of a clash is chosen, even after a save and a reload", async () => {
    await (await title(other)).fill("Their title");
    await save(other);
    await (await title(admin)).fill("My title");
    await press(admin, "Save");
    await expect(dialog.getByRole("group", { name: "Title" })).toContainText(/My title.*Their title/);
    await expectAccessible(admin);
    await press(dialog, "Save with these");
    await expectSaved(admin);
    await admin.reload();
    await press(admin, "See both values");
    await dialog.getByLabel("Theirs").check();
    await press(dialog, "Save with these");
    await expectSaved(admin);
    await expect(await title(admin)).toHaveValue("Their title");
    await press(admin, "Dismiss");
  });

  await test.step("a save whose reply was lost is not taken for another editor's, and no alarm stays", async () => {
    await intercept(admin, "**/check", (route) => route.abort());
    await intercept(admin, "**/draft", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await (await title(admin)).fill("Unanswered");
    await press(admin, "Save");
    await expect(admin.getByText("could not be reached")).toHaveCount(2);
    await (await title(admin)).fill("Answered");
    await expect(admin.getByRole("region", { name: "Check", exact: true })).toHaveAttribute(
      "aria-busy",
      "false",
    );
    await admin.unroute("**/check");
    await save(admin);
    await expect(admin.getByText("could not be reached")).toHaveCount(0);
    await expect(admin.getByText("No mistakes")).toBeVisible();
  });

  await test.step("a merge reaches the whole file while it has the focus", async () => {
    await press(other, "Whole file");
    await other.getByLabel("Study file").click();
    await other.keyboard.press("Control+Home");
    await other.keyboard.type("# A note\n");
    await other.keyboard.press("Control+s");
    await expect(other.getByLabel("Study file")).toContainText(/# A note.*title: Answered/s);
    await expectSaved(other);
  });

  await test.step("restoring can be undone", async () => {
    await press(admin, "Earlier drafts");
    await expect(dialog).toContainText("Title: changed from “Unanswered” to “Answered”.");
    await expect(dialog).toContainText("Set aside at a clash");
    await press(dialog, "Restore draft 1");
    await dialog.getByText("Save to keep it.").waitFor();
    await expectAccessible(admin);
    await press(dialog, "Back to the editor");
    await expect(outline).not.toContainText("My step");
    await press(admin, "Undo");
    await expect(outline).toContainText("My step");
    await expectSaved(admin);
  });
});
