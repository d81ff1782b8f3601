import { parse } from "yaml";
import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";

const group = (within, name) => within.getByRole("group", { name, exact: true });
const field = (within, label) => within.getByLabel(label, { exact: true });

test("a contrast of a declared measure is planned in the form, and published", async ({ admin }) => {
  await createStudy(admin, { from: "A person and a model as a team", title: "Planned" });
  const plan = await openFold(admin, "Planned measures");

  await plan.getByRole("button", { name: "Add a measure" }).click();
  const measure = group(plan, "Measure 2");
  await field(measure, "Id").fill("misled");
  await field(measure, "Kind").selectOption("Reliance on wrong advice");

  await plan.getByRole("button", { name: "Add a contrast" }).click();
  const contrast = group(plan, "Contrast 5");
  await field(contrast, "Measure").selectOption("misled");
  await field(contrast, "The first side").selectOption("Is higher (one-sided)");
  const first = group(group(contrast, "First side"), "aid");
  await field(first, "top-1").check();
  await field(first, "none").uncheck();
  await field(group(group(contrast, "First side"), "advice"), "wrong").check();
  await expectAccessible(admin);
  await publish(admin, 1);

  const { analysis } = parse(
    await (await admin.request.get("/admin/studies/planned/design/versions/1")).text(),
  );
  expect(analysis.measures[1]).toEqual({ id: "misled", reliance: "decision" });
  expect(analysis.contrasts[4]).toMatchObject({
    measure: "misled",
    of: { aid: ["top-1"], advice: ["wrong"] },
    against: { aid: "confidence" },
    direction: "greater",
  });
});
