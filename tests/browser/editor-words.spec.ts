import { openFold } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";

test("a preview's phrases are replaced in the form", { tag: "@slow" }, async ({ admin }) => {
  await admin.goto("/admin");
  await admin.getByRole("link", { name: "New study" }).click();
  await admin.locator("label", { has: admin.locator('input[value="starter"]') }).click();
  await admin.getByLabel("Title", { exact: true }).fill("In German");
  await admin.getByRole("button", { name: "Create the study" }).click();
  const fold = await openFold(admin, "Language and boards");
  await fold.getByLabel("Language").fill("de");
  await admin.getByRole("button", { name: "Build a preview" }).click();
  await expect(admin.getByText(/phrases still in English/)).toBeVisible({ timeout: 90_000 });
  const step = fold.getByLabel("Step {1}", { exact: true });
  await step.fill("Schritt");
  await expect(fold.getByText("The replacement lacks {1}")).toBeVisible();
  await step.fill("Schritt {1}");
  await expect(step).toHaveAttribute("aria-invalid", "false");
  await step.blur();
  await expect(step).toHaveValue("Schritt {1}");
});
