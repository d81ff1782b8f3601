import { createAccount, joinPathIn, PASSWORD } from "./support/accounts.ts";
import { expect, test } from "./support/fixtures.ts";
import { publishStudy } from "./support/studies.ts";

/** Gives the path of a study with two simulated participants. */
async function studyWithPeople(site, id) {
  await publishStudy(site, { id });
  await site.xrl(["simulate", id, "-n", "2"]);
  return `/admin/studies/${id}`;
}

test("a network cut keeps the page and what was typed, and the form then goes through", async ({
  site,
  admin,
}) => {
  const path = await studyWithPeople(site, "cut");
  const tryOffline = async (press) => {
    await admin.context().setOffline(true);
    await press();
    await expect(admin.getByText("could not be reached").locator("visible=true")).toBeVisible();
    await admin.context().setOffline(false);
  };
  await admin.goto(`${path}/participants`);
  await admin.getByRole("button", { name: "Exclude" }).first().click();
  const reason = admin.getByRole("dialog").getByLabel("Reason");
  await reason.fill("Wrote in to say that they guessed");
  await tryOffline(() => reason.press("Enter"));
  await expect(reason).toHaveValue("Wrote in to say that they guessed");
  await reason.press("Enter");
  await expect(admin.getByRole("cell", { name: "Excluded Wrote in to say" })).toBeVisible();

  await admin.getByRole("searchbox").fill("ABC");
  await tryOffline(() => admin.getByRole("searchbox").press("Enter"));
  await expect(admin.getByRole("searchbox")).toHaveValue("ABC");

  await admin.goto(`${path}/export`, { waitUntil: "networkidle" });
  await tryOffline(() => admin.getByRole("button", { name: "Download the zip" }).click());
  await admin.goto("/admin", { waitUntil: "networkidle" });
  await tryOffline(() => admin.getByRole("button", { name: "Sign out" }).click());
});

test("no repeated press deletes a participant or publishes", async ({ site, admin }) => {
  const path = await studyWithPeople(site, "twice");
  await admin.goto(`${path}/participants`, { waitUntil: "networkidle" });
  const opener = admin.getByRole("button", { name: "Delete" }).first();
  const dialog = admin.getByRole("dialog");
  await opener.press("Enter");
  await admin.keyboard.press("Enter");
  await admin.keyboard.press("Space");
  await dialog.getByRole("button", { name: "Delete" }).hover();
  // The second half of a double click, where the dialog has put its button under the pointer.
  await admin.mouse.down({ clickCount: 2 });
  await admin.mouse.up({ clickCount: 2 });
  await dialog.getByRole("button", { name: "Cancel" }).click();

  await admin.goto(`${path}/design`, { waitUntil: "networkidle" });
  await admin.getByRole("button", { name: "Review and publish" }).press("Enter");
  await expect(dialog).toBeVisible();
  await admin.keyboard.press("Enter");
  await dialog.getByRole("button", { name: "Go on editing" }).click();
  expect(site.sql("SELECT id FROM Participant WHERE studyId = 'twice'")).toHaveLength(2);
  expect(site.sql("SELECT id FROM Job WHERE kind = 'publish'")).toEqual([]);
});

test("a success message goes when the next try fails, on the server or in the browser", async ({
  site,
  admin,
}) => {
  await admin.goto("/admin/account?changed=1", { waitUntil: "networkidle" });
  await expect(admin.getByText("Your password is changed")).toBeVisible();
  await admin.getByLabel("Current password").fill("not the password");
  await admin.getByLabel("New password").fill(PASSWORD);
  await admin.getByRole("button", { name: "Change password" }).click();
  await expect(admin.locator(".notice[data-tone=danger]")).toBeVisible();
  await expect(admin.getByText("Your password is changed")).toBeHidden();

  await publishStudy(site, { id: "links", recruitment: { source: "single-use" } });
  await admin.goto("/admin/studies/links/recruit", { waitUntil: "networkidle" });
  await admin.getByRole("button", { name: "Make links" }).dblclick({ delay: 150 });
  await expect(admin.getByText("Made. The new links")).toBeVisible();
  await admin.getByLabel("How many new links?").fill("0");
  await admin.getByRole("button", { name: "Make links" }).click();
  await expect(admin.getByText("Made. The new links")).toBeHidden();
  await expect(admin.getByText("20 made, 0 used")).toBeVisible();
});

test("an administrator who opens a colleague's invitation leaves it for them", async ({
  site,
  admin,
  page,
}) => {
  await publishStudy(site, { id: "team" });
  await admin.goto("/admin/studies/team/team");
  await admin.getByRole("button", { name: "Make a link" }).click();
  const link = joinPathIn(await admin.getByLabel("Send this link").inputValue());
  await admin.goto(link);
  await expect(admin.getByText("The link is still unused")).toBeVisible();
  await expect(admin.getByRole("button", { name: "Accept" })).toBeHidden();
  await createAccount(page, link, { name: "Colleague", email: "colleague@example.org" });
  await expect(page).toHaveURL(/studies\/team/);
});
