import { stringify } from "yaml";
import { expectAccessible } from "./support/axe.ts";
import { createStudy, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";

const REASON = "The picture is the message.";

test("a preview finds a cue in uploads, which is accepted with a reason", async ({ admin, page }) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Cued" });
  const items = Array.from({ length: 10 }, (_, index) => ({
    id: `item-${index}`,
    file: `pictures/${index % 2 ? "arrows" : "shading"}-1.png`,
    alt: "A map",
    answer: index % 2 ? "Left" : "Right",
  }));
  const questions = [{ id: "side", type: "choice", prompt: "Which way?", options: ["Left", "Right"] }];
  const steps = [{ id: "task", title: "Look", shuffle: true, questions, items }];
  const study = {
    format: "xrl-study/1",
    id: "cued",
    title: "Cued",
    consent: "Agree?",
    conditions: [{ id: "only" }],
    steps,
  };
  await admin.getByRole("button", { name: "Whole file" }).click();
  await admin.locator(".cm-content").click();
  await admin.keyboard.press("ControlOrMeta+a");
  await admin.keyboard.insertText(stringify(study));
  await admin.getByRole("button", { name: "Build a preview" }).click();

  const card = admin.getByRole("region", { name: "Shortcuts" });
  const reason = card.getByLabel("Why file-size may stay");
  await reason.fill(REASON, { timeout: 60_000 });
  await expectAccessible(admin);
  await card.getByRole("button", { name: "Accept with this reason", disabled: false }).click();
  await expect(card.getByText(`Reason: ${REASON}`)).toBeVisible();
  await publish(admin, 1);

  await admin.goto("/admin/studies/cued/stimuli");
  await expect(admin.getByText(`Reason: ${REASON}`)).toBeVisible();
  await page.goto("/s/cued");
  await expect(page.getByText("Agree?")).toBeVisible();
  expect(await page.content()).not.toContain(REASON);
});
