import { expect } from "@playwright/test";

export async function createStudy(page, { from, title }) {
  await page.goto("/admin");
  await page.getByRole("link", { name: "New study" }).click();
  await page.getByText(from, { exact: true }).click();
  await page.getByLabel("Title", { exact: true }).fill(title);
  await page.getByRole("button", { name: "Create the study" }).click();
  await expect(page.getByText("Draft saved")).toBeVisible();
}

/** Gives the part of the form that has this title: in a page, one of the outline, and in a part, one of its folds. */
export async function openFold(within, title) {
  const fold = within.getByRole("region", { name: title });
  if ("goto" in within) {
    await within.getByRole("navigation", { name: "Outline" }).getByRole("button", { name: title }).click();
    return fold;
  }
  await fold.getByRole("button", { expanded: false }).first().click();
  return fold;
}

export async function publish(page, version) {
  await page.getByRole("button", { name: "Review and publish" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Publish", exact: true }).click();
  await expect(page.getByText(`Version ${version} is published.`)).toBeVisible({ timeout: 60_000 });
}
