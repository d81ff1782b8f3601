import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const cardOf = (page) => page.getByRole("region", { name: "The participant’s screen" });
const frameOf = (page) => page.locator("iframe").first().contentFrame();

test("the participant's screen follows the draft as it is typed", { tag: "@slow" }, async ({ admin }) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Live" });
  const [card, frame] = [cardOf(admin), frameOf(admin)];
  const consent = (await openFold(admin, "Title and consent")).getByLabel("Consent", { exact: true });
  await consent.fill("Typed just now.");
  await expect(frame.getByText("Typed just now.")).toBeVisible();
  await expect(consent).toBeFocused();
  await frame.getByRole("button").first().click();
  await expect(frame.getByRole("alert").first()).toContainText("Nothing is sent from here.");

  await openFold(admin, "Recruitment");
  const picture = frame.locator(".stage img").first();
  const address = await picture.getAttribute("src");
  await card.getByLabel("As a participant of").selectOption({ index: 1 });
  await expect(picture).not.toHaveAttribute("src", address);
  await expectAccessible(admin);
  expect(await picture.evaluate(() => innerWidth)).toBe(360);
  await press(card, "Desktop");
  await expect.poll(() => picture.evaluate(() => innerWidth)).toBe(1280);

  await press(admin, "Whole file");
  await admin.locator(".cm-content").press("ControlOrMeta+Home");
  await admin.keyboard.insertText('"\n');
  await expect(card).toContainText("Out of date.");
  await expect(picture).toBeVisible();

  const framing = async (path) => (await admin.request.get(path)).headers()["x-frame-options"];
  const editor = new URL(admin.url()).pathname;
  expect([await framing(editor), await framing(`${editor}/screen`)]).toEqual(["DENY", "SAMEORIGIN"]);
});

test("an explanation is drawn for the screen, which opens larger", { tag: "@slow" }, async ({ admin }) => {
  await admin.goto("/admin/studies/pacman/design?part=recruitment");
  const picture = frameOf(admin).locator(".stage .stimulus img").first();
  await expect(picture).toBeVisible();
  await expect(cardOf(admin)).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  await expect(picture).not.toHaveAttribute("alt", /^Drawing|not drawn/);
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await press(admin, "Larger");
  const dialog = admin.getByRole("dialog");
  await press(dialog, "Desktop");
  await expect(frameOf(dialog).locator(".stage .stimulus img").first()).toBeVisible();
  await press(dialog, "Back to the editor");
  await expect(admin.getByRole("button", { name: "Larger" })).toBeFocused();
});
