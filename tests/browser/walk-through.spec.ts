import { once } from "node:events";
import { createServer } from "node:http";
import Papa from "papaparse";
import sharp from "sharp";
import { expectAccessible } from "./support/axe.ts";
import { createStudy, openFold, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { answerScreen, giveConsent, takeScreens } from "./support/participant.ts";

const CONDITIONS = ["heat", "tree", "plain"];
const KEY = ["The charger", "The parcel"];
const CODES = { "Completion code": "C0DONE", "Code for a full study": "C0FULL" };
const OTHER_CODES = ["no consent", "failed comprehension", "failed attention"];

/** Prolific's stand-in. It fills in the pasted link, and notes the code with which each person comes back. */
const prolific = { studyUrl: "", current: "", submissions: {} };
const server = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (pathname === "/start") {
    prolific.current = searchParams.get("as");
    const values = {
      PROLIFIC_PID: prolific.current,
      STUDY_ID: "study1",
      SESSION_ID: `s-${prolific.current}`,
    };
    const Location = prolific.studyUrl.replace(/\{\{%(\w+)%\}\}/g, (_, name) => values[name]);
    return response.writeHead(302, { Location }).end();
  }
  if (pathname === "/submissions/complete") prolific.submissions[prolific.current] = searchParams.get("cc");
  response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Submitted</h1>");
});
const prolificUrl = (path) => `http://localhost:${server.address().port}${path}`;
test.beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
test.afterAll(() => server.close().closeAllConnections());

/** Every condition's files have the same names. A picture's width tells which one a participant really sees. */
const widthOf = (condition, item) => 200 + 10 * CONDITIONS.indexOf(condition) + item;
async function picture(condition, item) {
  const create = { width: widthOf(condition, item), height: 150, channels: 3, background: "teal" };
  return { name: `${item + 1}.png`, mimeType: "image/png", buffer: await sharp({ create }).png().toBuffer() };
}
async function pictureInView(page) {
  const width = await page
    .locator(".stimulus > img")
    .first()
    .evaluate((image) => image.decode().then(() => image.naturalWidth));
  return { condition: CONDITIONS[Math.floor((width - 200) / 10)], item: width % 10 };
}

async function reachTask(page) {
  await giveConsent(page);
  await answerScreen(page);
  await answerScreen(page, ["Where the robot is going"]);
  return (await pictureInView(page)).condition;
}

async function returnToProlific(page) {
  await page.getByRole("link", { name: "Return to Prolific" }).click();
  await page.getByText("Submitted").waitFor();
}

test("a study of own pictures, run as docs/guide-prolific.md says, ends with balanced cells and a correct export", {
  tag: "@slow",
}, async ({ site, admin, page }) => {
  test.slow();
  await test.step("1 to 3: a template, its consent and its conditions", async () => {
    await createStudy(admin, { from: "Your own pictures, between subjects", title: "Robot hints" });
    await (await openFold(admin, "Title and consent")).getByLabel("Consent").fill("Our lab asks **kindly**.");
    const design = await openFold(admin, "Design and conditions");
    for (const [index, id] of CONDITIONS.entries()) {
      const condition = design.getByRole("group", { name: `Condition ${index + 1}` });
      await condition.getByLabel("Id", { exact: true }).fill(id);
      await condition.getByLabel("Name in results").fill(`Method ${id}`);
      await condition.getByLabel("Guide").fill("The colours hint at the plan.");
    }
  });

  await test.step("4 and 5: pictures", async () => {
    const task = await openFold(admin, "4. Read the robot's plan");
    for (const condition of CONDITIONS) {
      const part = await openFold(task, `Only in ${condition}`);
      await part.getByRole("button", { name: "Remove all" }).click();
      await part
        .getByLabel("Upload pictures or videos")
        .setInputFiles(await Promise.all(KEY.map((_, item) => picture(condition, item))));
      for (const [item, answer] of KEY.entries()) {
        const entry = part.getByRole("group", { name: `Item ${item + 1}` });
        await entry.getByLabel("Right answer").selectOption(answer);
        await entry.getByLabel("Text alternative").fill(`Warehouse ${item + 1}`);
      }
    }
    await (await openFold(admin, "3. A practice question")).getByText("Remove the step").click();
  });

  await test.step("6: the recruiter", async () => {
    const recruitment = await openFold(admin, "Recruitment");
    await recruitment.getByLabel("Recruiter").selectOption("Prolific");
    await recruitment.getByLabel("Target n for each cell").fill("2");
    await recruitment.getByLabel("Return address").fill(prolificUrl("/submissions/complete?cc={code}"));
    for (const [label, code] of Object.entries(CODES)) await recruitment.getByLabel(label).fill(code);
    for (const [index, ending] of OTHER_CODES.entries())
      await recruitment.getByLabel(`Code for ${ending}`).fill(`C0OTHER${index}`);
  });

  await test.step("7 and 8: check, preview and publish", async () => {
    await expect(admin.getByText("No mistakes, and no warnings.")).toBeVisible();
    await expectAccessible(admin);
    await admin.getByLabel("As a participant of").selectOption("plain");
    await admin.getByRole("button", { name: "Build a preview" }).click();
    await page.goto(await admin.getByRole("link", { name: "Open it" }).getAttribute("href"));
    await expect(page.getByText("Our lab asks kindly.")).toBeVisible();
    expect(await reachTask(page)).toBe("plain");
    await publish(admin, 1);
    await admin.getByRole("link", { name: "Get its link" }).click();
    prolific.studyUrl = await admin.getByLabel("Link to paste").inputValue();
  });

  const completers = [];
  const dropouts = [];
  const given = [];
  async function takePart(id, dropsOut = () => false) {
    await page.goto(prolificUrl(`/start?as=${id}`));
    const condition = await reachTask(page);
    if (dropsOut(condition)) return dropouts.push(id);
    async function choose({ pictures, prompts }) {
      if (prompts[0].includes("The door")) return ["The door"];
      if (prompts[0].includes("choose 2")) return [2];
      if (pictures.length === 0 || prompts[0] !== "Where is the robot going?") return [];
      const { item } = await pictureInView(page);
      // Right every time in one condition, never in another, and half of the time in the third.
      const answer = { heat: KEY[item], tree: KEY[1 - item], plain: KEY[0] }[condition];
      given.push([id, `Method ${condition}`, KEY[item], answer].join());
      return [answer];
    }
    await takeScreens(page, { choose });
    await returnToProlific(page);
    completers.push(id);
  }

  await test.step("9: everyone in one cell drops out, and newcomers take their places", async () => {
    for (const id of ["p1", "p2", "p3", "p4", "p5", "p6"]) await takePart(id, (cell) => cell === "tree");
    expect(dropouts).toHaveLength(2);
    await page.goto(prolificUrl("/start?as=early"));
    await returnToProlific(page);
    const anHourAgo = new Date(Date.now() - 3_600_000).toISOString();
    site.sql("UPDATE Participant SET lastSeenAt = ?", anHourAgo);
    for (const id of ["p7", "p8"]) await takePart(id);
    await page.goto(prolificUrl("/start?as=late"));
    await returnToProlific(page);
    const done = Object.fromEntries(completers.map((id) => [id, "C0DONE"]));
    expect(prolific.submissions).toEqual({ ...done, early: "C0FULL", late: "C0FULL" });
    await admin.reload();
    await expect(admin.getByText("2 of 2 completed")).toHaveCount(3);
  });

  await test.step("10: approvals and the export", async () => {
    const approve = admin.getByRole("region", { name: "Approve" });
    await approve.getByRole("button", { name: "Show ids" }).click();
    await expect(approve.getByRole("textbox")).toHaveValue(completers.join());
    await admin.getByRole("link", { name: "Design", exact: true }).click();
    await admin.getByRole("button", { name: "Close", exact: true }).click();
    await admin.getByText("This study is closed").waitFor();

    const download = async (shape) => {
      const path = `/admin/studies/robot-hints/export/download?shape=${shape}&identify=true`;
      const text = await (await admin.request.get(path)).text();
      return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
    };
    const answers = (await download("long")).filter(({ measure }) => measure === "goal");
    expect(
      answers.map((row) => [row.recruiter_id, row.condition, row.expected, row.answer].join()).sort(),
    ).toEqual(given.sort());
    const people = await download("wide");
    expect(people.map((row) => `${row.cell} ${row.status} ${row[`accuracy_${row.cell}`]}`).sort()).toEqual(
      ["heat completed 1", "plain completed 0.5", "tree abandoned ", "tree completed 0"].flatMap((line) => [
        line,
        line,
      ]),
    );
    for (const row of people) expect(row.link_SESSION_ID).toBe(`s-${row.recruiter_id}`);
  });
});
