import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { walker, writeRecording } from "#tests/explainers/recording-fixture.ts";
import { expectAccessible } from "./support/axe.ts";
import { openFold, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { answerScreen, completionCode, giveConsent } from "./support/participant.ts";

const good = Buffer.from(writeRecording(walker()));
const poor = Buffer.from(writeRecording(walker({ blunders: 0.9 })));
const upload = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });

const study = {
  format: "xrl-study/1",
  id: "walkers",
  title: "Walkers",
  agents: [{ id: "ace", recording: "first.xrl" }],
  conditions: [{ id: "plain", method: "rollout" }],
  consent: "Agree?",
  steps: [
    {
      id: "guess",
      title: "Guess",
      questions: [{ id: "next", type: "next-action", prompt: "What does it do next?" }],
      items: [{ policy: "ace" }],
    },
  ],
};

test("an agent is uploaded in the editor, and its study runs once the files are gone", {
  tag: "@slow",
}, async ({ site, admin, newVisitor }) => {
  writeFileSync(join(site.dataDir, "first.xrl"), good);
  writeFileSync(join(site.dataDir, "walkers.json"), JSON.stringify(study));
  await site.xrl(["study", "publish", join(site.dataDir, "walkers.json")]);
  await admin.goto("/admin/studies/walkers/design");
  const check = admin.getByRole("region", { name: "Check", exact: true });
  await expect(check).toContainText("No mistakes");

  await test.step("a file that is cut short is refused, and a whole one becomes an agent", async () => {
    const agents = await openFold(admin, "Your agents");
    await agents
      .getByLabel("Upload an agent")
      .setInputFiles([upload("cut.xrl", poor.subarray(0, 900)), upload("Dud 2.xrl", poor)]);
    await expect(agents.getByText("cut.xrl: It is cut short or damaged.")).toBeVisible();
    await expect(agents.getByLabel("Id", { exact: true }).last()).toHaveValue("dud-2");
    await expect(check).toContainText("nobody sees this agent");
    await expectAccessible(admin);
  });

  await test.step("the draft compares the two", async () => {
    await admin.getByRole("button", { name: "Whole file", exact: true }).click();
    const compare = {
      id: "compare",
      title: "Compare",
      questions: [{ id: "more", type: "earns-more", prompt: "Which scores more?" }],
      items: [{ pair: ["ace", "dud-2"].map((policy) => ({ policy, name: policy, start: 2 })) }],
    };
    const agents = [...study.agents, { id: "dud-2", recording: "Dud 2.xrl" }];
    await admin
      .locator(".cm-content")
      .fill(JSON.stringify({ ...study, agents, steps: [...study.steps, compare] }));
    await expect(check).not.toContainText("nobody sees this agent");
    await publish(admin, 2);
  });

  const visitor = await newVisitor();
  await test.step("no agent's file is served, or needed", async () => {
    const hash = createHash("sha256").update(good).digest("hex");
    expect((await visitor.request.get(`/api/stimuli/${hash}`)).status()).toBe(404);
    for (const name of ["first.xrl", "Dud 2.xrl"]) {
      const path = `/admin/studies/walkers/design/uploads?${new URLSearchParams({ name })}`;
      expect((await admin.request.delete(path)).ok()).toBe(true);
    }
    await admin.goto("/admin/studies/walkers/stimuli");
    await expect(admin.getByText(/Mean reward in episodes that no explanation showed: ace/)).toBeVisible();
  });

  await test.step("a participant's answers are scored by the computed keys, which the browser never gets", async () => {
    const replies = [];
    visitor.on(
      "response",
      (reply) => reply.url().includes("/api/participation/") && replies.push(reply.text()),
    );
    await visitor.goto("/s/walkers");
    await giveConsent(visitor);
    const way = /way to the flag (-?\d+)/.exec(
      await visitor.locator(".response .panels img").getAttribute("alt"),
    )[1];
    await answerScreen(visitor, [["left", "stay", "right"][1 + Math.sign(way)]]);
    await answerScreen(visitor);
    await completionCode(visitor);
    expect((await Promise.all(replies)).join()).not.toMatch(/"ace"|dud|\.xrl|Mean reward|Walker\b/i);
    const [next, more] = parse(await site.xrl(["export", "walkers"]), { columns: true, bom: true });
    expect(next).toMatchObject({ measure: "next", correct: "true" });
    expect(more).toMatchObject({
      measure: "more",
      expected: "ace",
      correct: String(more.answer === "ace"),
    });
  });
});
