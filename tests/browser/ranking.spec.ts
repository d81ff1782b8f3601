import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/intercept.ts";
import { completionCode, giveConsent } from "./support/participant.ts";
import { latestAnswers, publishStudy } from "./support/studies.ts";

const order = {
  id: "order",
  type: "ranking",
  prompt: "Most useful first.",
  options: ["Video", "Tree", "Map"],
};
const chance = { id: "chance", type: "slider", prompt: "How likely?" };
const asking = (...questions) => [{ id: "task", title: "Your view", questions }];
const finish = (page) => page.getByRole("button", { name: "Finish" }).click();
const shownOrder = (page) => page.locator(".ranking label");

test("a ranking is made and changed by keyboard, is read aloud, and is no answer until whole", async ({
  page,
  site,
}) => {
  await publishStudy(site, { id: "keys", steps: asking(order) });
  await page.goto("/s/keys");
  await giveConsent(page);
  await finish(page);
  await expect(page.getByText("Please answer this question.")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Video" })).toBeFocused();
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("checkbox", { name: "Map: place 1 of 3" })).toBeFocused();
  await expect(page.getByRole("status")).toHaveText("Map: place 1 of 3");
  await finish(page);
  await expect(page.getByText("Still to choose: 2.")).toBeVisible();
  for (const key of ["Space", "Tab", "Tab", "Tab", "Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(shownOrder(page)).toHaveText(["1Map", "2Tree", "3Video"]);
  await expect(page.getByRole("button", { name: "Move Tree up" })).toBeFocused();
  await page.getByRole("button", { name: "Move Map down" }).press("Enter");
  await expect(page.getByRole("button", { name: "Move Map down" })).toBeFocused();
  await expectAccessible(page);
  await page.reload();
  await expect(shownOrder(page)).toHaveText(["1Tree", "2Map", "3Video"]);
  await finish(page);
  await completionCode(page);
  expect(latestAnswers(site)).toMatchObject([{ value: "Tree | Map | Video" }]);
});

test("only a study that has a slider or a ranking loads its code, and a failed load can be tried again", async ({
  newVisitor,
  site,
}) => {
  const codeIn = async (id, steps) => {
    await publishStudy(site, { id, ...(steps && { steps }) });
    const page = await newVisitor();
    const bodies = [];
    page.on("response", (response) => /\.(js|css)$/.test(response.url()) && bodies.push(response.text()));
    await page.goto(`/s/${id}`);
    await giveConsent(page);
    const code = (await Promise.all(bodies)).join();
    return ["slider-value", "ranking-place"].filter((name) => code.includes(name));
  };
  expect(await codeIn("neither")).toEqual([]);
  expect(await codeIn("with-ranking", asking(order))).toEqual(["ranking-place"]);
  expect(await codeIn("both", asking(order, chance))).toEqual(["slider-value", "ranking-place"]);

  const page = await newVisitor();
  await page.goto("/s/with-ranking");
  const agree = page.getByRole("button", { name: "I agree and want to take part" });
  await agree.waitFor();
  await intercept(page, "**/*.js", (route) => route.abort());
  await agree.click();
  await expect(page.getByText("That did not work.")).toBeVisible();
  await page.unroute("**/*.js");
  await agree.click();
  await expect(shownOrder(page)).toHaveCount(3);
});

test("both are added in the editor, answered by touch, and reach the results and the report", {
  tag: "@slow",
}, async ({ admin, newVisitor, site }) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Ranked" });
  await admin.getByRole("button", { name: "Add a step" }).click();
  const added = await openFold(admin, /A new step/);
  for (const type of ["Slider", "Ranking"]) {
    await added.getByLabel("Choice for: Add a question").selectOption(type);
    await added.getByRole("button", { name: "Add a question" }).click();
  }
  await added.getByLabel("Highest").fill("10");
  await added.getByLabel("High end").fill("Surely");
  await added.getByLabel("Option 3", { exact: true }).fill("Tree");
  await expectAccessible(admin);
  await publish(admin, 1);
  await site.xrl(["simulate", "ranked", "-n", "30"]);
  await admin.goto("/admin/studies/ranked");
  await expect(admin.getByText("Ranking: mean rank").first()).toBeVisible();
  await expect(admin.getByText("Friedman test").first()).toBeVisible();
  await expect(admin.getByRole("heading", { name: "Numbers" })).toBeVisible();
  const report = await (await admin.request.get("/admin/studies/ranked/export/report?kind=simulated")).text();
  expect(report).toMatch(/Slider .*the mean rank was [\d.]+ for Video.* for Tree.*Friedman/s);

  await publishStudy(site, { id: "touch", steps: asking(order) });
  const page = await newVisitor({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await page.goto("/s/touch");
  await giveConsent(page);
  for (const name of ["Map", "Video", "Tree", "Video", "Video"])
    await page.getByRole("checkbox", { name }).tap();
  await page.getByRole("button", { name: "Move Tree up" }).tap();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await finish(page);
  await completionCode(page);
  expect(latestAnswers(site)).toMatchObject([{ value: "Tree | Map | Video" }]);
});
