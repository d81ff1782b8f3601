import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const field = (within, label) => within.getByLabel(label, { exact: true });

test("a grid makes a mixed 2 × 2, and a CSV file's columns find their fields", { tag: "@slow" }, async ({
  admin,
}) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Grid" });
  const design = await openFold(admin, "Design and conditions");
  await press(design, "Start a grid");
  await press(design.getByRole("group", { name: "Grid factor 1" }), "Remove level 3");
  await press(design, "Cross with a factor");
  for (const [place, [name, ...levels]] of [
    ["tone", "calm", "loud"],
    ["length", "short", "long"],
  ].entries()) {
    const factor = design.getByRole("group", { name: `Grid factor ${place + 1}` });
    await field(factor, "Factor's name").fill(name);
    for (const [index, level] of levels.entries()) await field(factor, `Level ${index + 1}`).fill(level);
  }
  await expect(design.getByRole("cell")).toHaveText(["calm-short", "calm-long", "loud-short", "loud-long"]);
  await field(design, "Participants see").last().selectOption("within");
  await expect(field(design, "Design")).toHaveValue("mixed");
  await expectAccessible(admin);

  await press(admin, "Add a step");
  const items = await openFold(admin.getByRole("region", { name: /A new step/ }), "In every condition");
  const buffer = Buffer.from("Item,Vignette,notes\none,A loan,x\ntwo,A lease,y\n");
  await field(items, "Upload a CSV of items").setInputFiles({
    name: "cases.csv",
    mimeType: "text/csv",
    buffer,
  });
  await expect(field(items, "Column for the passage")).toHaveValue("{Vignette}");
  await expect(field(items, "Column for the id")).toHaveValue("{Item}");
  await field(items, "Column for the item's text").selectOption("notes");
  await expect(field(items, "Text for this item")).toHaveValue("{notes}");
});
