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
  await field(await openFold(page, `${number}. A new step`), "Heading").fill(title);
  return page.getByRole("region", { name: `${number}. ${title}` });
}

test("the form alone builds a 2 × 2 study with a branch, stages, credit and a bonus", {
  tag: "@slow",
}, async ({ admin, newVisitor }) => {
  test.setTimeout(180_000);
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Lending" });

  await test.step("four conditions cross two factors", async () => {
    const design = await openFold(admin, "Design and conditions");
    await press(design, "Add a condition");
    const ids = ["a", "b", "c", "d"];
    for (const [place, id] of ids.entries())
      await field(group(design, `Condition ${place + 1}`), "Id").fill(id);
    const factors = await openFold(design, "Factors");
    const grid = { tone: ["calm", "calm", "loud", "loud"], length: ["short", "long", "short", "long"] };
    for (const [place, [name, levels]] of Object.entries(grid).entries()) {
      await press(factors, "Add a factor");
      const factor = group(factors, `Factor ${place + 1}`);
      await field(factor, "Name").fill("");
      await field(factor, "Name").pressSequentially(name);
      for (const [index, id] of ids.entries()) await field(factor, `Level in ${id}`).fill(levels[index]);
    }
  });

  const steps = admin.getByRole("region", { name: /^\d+\. / });
  const removeFirstStep = async () => press(await openFold(admin, /^1\. /), "Remove the step");
  while ((await steps.count()) > 1) await removeFirstStep();
  await addStep(admin, 2, "About you");
  await removeFirstStep();
  const about = admin.getByRole("region", { name: "1. About you" });
  const lent = await addChoice(about, { id: "lent", prompt: "Have you lent money?", options: ["Yes", "No"] });

  await test.step("a branch follows a reworded option", async () => {
    const branch = group(await openMore(await addStep(admin, 2, "For lenders")), "Shown only if");
    await add(branch, "a test", "question lent");
    await field(lent, "Option 1").fill("Often");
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

  const words = admin.getByRole("region", { name: "The design in words" });
  await expect(words).toContainText("a bonus of 0.25 GBP");
  await expect(words).toContainText("There are 4 cells");
  await expect(words).toContainText("The factor length (short, long) varies between participants.");
  await expectAccessible(admin);
  await publish(admin, 1);

  for (const [hasLent, verdict, bonus] of [
    ["Often", "Approve", "0.75"],
    ["No", "Refuse", "0.00"],
  ]) {
    const page = await newVisitor();
    const main = page.getByRole("main");
    await page.goto("/s/lending");
    await giveConsent(page);
    await answerScreen(page, [hasLent]);
    if (hasLent === "Often") {
      await expect(main).toContainText("For lenders");
      await answerScreen(page);
    }
    await expect(main).toContainText("41,000");
    await expect(main).not.toContainText("would lend");
    await main.getByText("Refuse").click();
    await press(page, "Next");
    await expect(main).toContainText("The computer would lend.");
    await answerScreen(page, [verdict]);
    await expect(main).toContainText(bonus);
  }
});
