import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { answerScreen, giveConsent } from "./support/participant.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const group = (within, name) => within.getByRole("group", { name, exact: true });
const field = (within, label) => within.getByLabel(label, { exact: true });

/** The one that belongs to this step or entry comes after those of its parts. */
async function openMore(within) {
  const more = within.getByRole("region", { name: "More" }).last();
  await more.getByRole("button", { name: /^More/ }).click();
  return more;
}

async function add(within, what, choice) {
  await within.getByLabel(`Choice for: Add ${what}`).selectOption(choice);
  await press(within, `Add ${what}`);
}

async function addChoice(step, { id, prompt, options }) {
  await add(step, "a question", "Single choice");
  const question = group(step, "Question 1: single choice");
  await field(question, "Prompt").fill(prompt);
  for (const [place, option] of options.entries()) await field(question, `Option ${place + 1}`).fill(option);
  await field(await openMore(question), "Id in results").fill(id);
  return question;
}

async function addStep(page, number, title) {
  await press(page, "Add a step");
  await field(page.locator(".pane"), "Heading").fill(title);
  return page.getByRole("region", { name: `${number}. ${title}` });
}

test("the form alone builds a 2 × 2 study with a branch, stages, a bonus and a contrast, which Results shows", {
  tag: "@slow",
}, async ({ admin, newVisitor }) => {
  test.setTimeout(180_000);
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Lending" });

  await test.step("four conditions cross two factors", async () => {
    const design = await openFold(admin, "Design and conditions");
    await press(design, "Start a grid");
    await press(group(design, "Grid factor 1"), "Remove level 3");
    await press(design, "Cross with a factor");
    const grid = { tone: ["calm", "loud"], length: ["short", "long"] };
    for (const [place, [name, levels]] of Object.entries(grid).entries()) {
      const factor = group(design, `Grid factor ${place + 1}`);
      await field(factor, "Factor's name").fill("");
      await field(factor, "Factor's name").pressSequentially(name);
      for (const [index, level] of levels.entries()) await field(factor, `Level ${index + 1}`).fill(level);
    }
    for (const condition of await design.getByRole("group", { name: /^Condition \d/ }).all())
      await field(condition, "Guide").fill(
        `The tone is ${(await field(condition, "Id").inputValue()).split("-")[0]}.`,
      );
  });

  const steps = admin.locator("[data-part^=step-]");
  const removeFirstStep = async () => press(await openFold(admin, /^1\. /), "Remove the step");
  while ((await steps.count()) > 1) await removeFirstStep();
  await addStep(admin, 2, "About you");
  await removeFirstStep();
  const about = admin.getByRole("region", { name: "1. About you" });
  await addChoice(about, { id: "lent", prompt: "Have you lent money?", options: ["Yes", "No"] });

  await test.step("a branch follows a reworded option", async () => {
    await openMore(await addStep(admin, 2, "For lenders"));
    const branch = group(admin, "Shown only if");
    await add(branch, "a test", "question lent");
    await field(await openFold(admin, "1. About you"), "Option 1").fill("Often");
    await openMore(await openFold(admin, "2. For lenders"));
    await expect(group(branch, "Is any of").getByLabel("Often")).toBeChecked();
  });

  await test.step("an item unfolds in two stages, and earns credit", async () => {
    const task = await addStep(admin, 3, "A loan");
    await addChoice(task, { id: "verdict", prompt: "Your decision", options: ["Approve", "Refuse"] });
    await add(await openFold(task, "In every condition"), "an item", "Names with values");
    const item = group(task, "Item 1");
    await field(item, "Name 1").fill("Income");
    await field(item, "Value 1").fill("41,000");
    await field(item, "Right answer").selectOption("Approve");
    const more = await openMore(item);
    await field(more, "Points if right").fill("3");
    await add(more, "a stimulus", "Text");
    await field(item, "Passage").fill("The computer would lend.");
    const stages = await openFold(task, "Stages");
    await press(stages, "Add a stage");
    await press(stages, "Add a stage");
    await field(group(item, "Stimulus 2"), "Name").fill("advice");
    await group(stages, "Stage 1").getByLabel("advice").uncheck();
    const bonus = await openFold(await openFold(admin, "Recruitment"), "Bonus");
    await field(bonus, "Bonus for each point").fill("0.25");
    await field(bonus, "Currency").fill("GBP");
  });

  await test.step("a contrast is planned", async () => {
    const plan = await openFold(admin, "Planned measures");
    await field(plan, "Primary measure").selectOption("accuracy");
    await press(plan, "Add a contrast");
    await field(plan, "Hypothesis, in your words").fill("A calm tone helps.");
    await field(group(plan, "Contrast 1"), "Test").selectOption("t-test");
    await expect(field(group(group(plan, "First side"), "tone"), "calm")).toBeChecked();
  });

  const words = admin.getByRole("region", { name: "The design in words" });
  await expect(words).toContainText("a bonus of 0.25 GBP");
  await expect(words).toContainText("There are 4 cells");
  await expect(words).toContainText("The factor length (short, long) varies between participants.");
  await expectAccessible(admin);
  await publish(admin, 1);

  // Of each tone's four participants, so many are right.
  const stillRight = { calm: 3, loud: 1 };
  for (let visitor = 0; visitor < 8; visitor++) {
    const page = await newVisitor();
    const main = page.getByRole("main");
    await page.goto("/s/lending");
    await giveConsent(page);
    await answerScreen(page, [visitor === 0 ? "Often" : "No"]);
    if (visitor === 0) {
      await expect(main).toContainText("For lenders");
      await answerScreen(page);
    }
    await expect(main).toContainText("41,000");
    await expect(main).not.toContainText("would lend");
    const [, tone] = (await main.innerText()).match(/The tone is (\w+)/);
    const isRight = stillRight[tone]-- > 0;
    await answerScreen(page, ["Refuse"]);
    await expect(main).toContainText("The computer would lend.");
    await answerScreen(page, [isRight ? "Approve" : "Refuse"]);
    await expect(main).toContainText(isRight ? "0.75" : "0.00");
  }

  await admin.getByRole("link", { name: "Results", exact: true }).click();
  const contrasts = admin.getByRole("table", { name: "Planned contrasts", exact: true }).first();
  // Both sides have an SD of 0.5, so t = 0.5 / √(0.25 / 4 + 0.25 / 4) on 6 degrees of freedom.
  await expect(contrasts).toContainText(/t\(6(\.0+)?\) = 1\.41/);
  await expect(contrasts).toContainText(".207");
});
