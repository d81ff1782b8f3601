import { createHash } from "node:crypto";
import { createStudy, publish } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";

const FILES = {
  "cases.csv": "id;job;truth\n1;*Clerk*;Approve\n",
  "trust.yaml":
    "format: xrl-questionnaire/1\ncitation: Example Lab (2026)\nquestions: [{ id: rely, type: likert, prompt: I rely on it. }]\n",
};

const studyCalled = (id) => `format: xrl-study/1
id: ${id}
title: Loans
conditions: [{ id: advised }]
consent: Agree?
steps:
  - id: task
    title: Decide
    questions: [{ id: loan, type: choice, prompt: Well?, options: [Approve, Refuse] }]
    items: [{ from: cases.csv, id: "{id}", answer: "{truth}", text: "Works as {job}" }]
  - { id: trust, title: Your view, include: trust.yaml }
`;

test("an uploaded CSV file and questionnaire are published, and never served", { tag: "@slow" }, async ({
  admin,
  newVisitor,
}) => {
  await createStudy(admin, { from: "Your own pictures, between subjects", title: "Loans" });
  await admin.getByRole("button", { name: "Whole file", exact: true }).click();
  await admin.locator(".cm-content").click();
  await admin.keyboard.press("ControlOrMeta+a");
  await admin.keyboard.insertText(studyCalled("loans"));
  const check = admin.getByRole("region", { name: "Check", exact: true });
  await expect(check).toContainText("There is no upload called cases.csv.");

  await admin.getByRole("button", { name: "Uploads", exact: true }).click();
  await admin
    .getByLabel("Upload files")
    .setInputFiles(
      Object.entries(FILES).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })),
    );
  await expect(
    admin.getByRole("listitem").filter({ hasText: "trust.yaml" }).filter({ hasText: "Read with include" }),
  ).toBeVisible();
  await expect(check).not.toContainText("There is no upload");
  await publish(admin, 1);

  const visitor = await newVisitor();
  await visitor.goto("/s/loans");
  await visitor.getByRole("button", { name: "I agree" }).click();
  await expect(visitor.getByText("Works as *Clerk*")).toBeVisible();
  for (const text of Object.values(FILES)) {
    const url = `/api/stimuli/${createHash("sha256").update(text).digest("hex")}`;
    for (const headers of [{}, { range: "bytes=0-5" }])
      expect((await visitor.request.get(url, { headers })).status()).toBe(404);
    expect(await (await visitor.request.get(`/api/stimuli/pack?of=${url.slice(-64)}`)).json()).toEqual({});
  }
});
