import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { prepareUpload } from "#lib/core/stimuli/media/prepare-upload.ts";
import { isOpen } from "#lib/core/study/audit-format.ts";
import { buildStudy } from "#lib/core/study/build-study.ts";
import { readTemplate, TEMPLATES } from "#lib/server/versions/templates.ts";
import { generatedStudyFiles } from "#scripts/docs/study-reference.ts";

const SCORED = {
  starter: 12,
  pacman: 20,
  "pacman-control": 30,
  "next-action": 32,
  "key-moves": 16,
  pictures: 12,
  "summaries-and-saliency": 8,
  counterfactuals: 6,
  "pick-an-agent": 12,
  "predict-then-see": 32,
  "ask-why": 32,
  "before-and-after": 80,
  team: 80,
  // Every condition has the first answer too, which only one is asked.
  "think-first": 120,
};

const SLOW = [
  "starter",
  "pacman",
  "pacman-control",
  "next-action",
  "summaries-and-saliency",
  "predict-then-see",
];

test("every study file that ships is a template", () => {
  const shipped = readdirSync("studies").filter((name) => name.endsWith(".yaml"));
  expect(shipped.sort()).toEqual(TEMPLATES.map(({ id }) => `${id}.yaml`).sort());
});

for (const { id } of TEMPLATES) {
  const tags = SLOW.includes(id) ? ["slow"] : [];
  test(`${id} builds from its own files, with no warning and no unexplained cue`, { tags }, async () => {
    const { source, files } = await readTemplate(id, { studyId: "007" });
    const findFile = (name) => prepareUpload(files.find((file) => file.name === name));
    const { content, warnings, pictureWarnings, assets } = await buildStudy({ source, findFile });
    expect([...warnings, ...pictureWarnings]).toEqual([]);
    expect(content.audit.findings.filter(isOpen)).toEqual([]);
    expect(content.definition.id).toBe("007");
    const scored = content.screens.filter(
      ({ purpose, questions }) => purpose === "task" && questions[0]?.expected,
    );
    expect(scored).toHaveLength(SCORED[id]);
    for (const { stimuli } of scored) {
      expect(stimuli.length).toBeGreaterThan(0);
      for (const { alt, hash } of stimuli.filter((stimulus) => stimulus.hash))
        expect([alt !== "", assets.some((asset) => asset.hash === hash)]).toEqual([true, true]);
    }
  });
}

test("a template comes with every file of its folder, and all of them stay small enough to ship", async () => {
  let total = 0;
  for (const { id } of TEMPLATES) {
    const { files } = await readTemplate(id);
    const inFolder = existsSync(`studies/${id}`) ? readdirSync(`studies/${id}`) : [];
    expect(files.map(({ name }) => name).sort()).toEqual(inFolder.map((name) => `${id}/${name}`).sort());
    for (const { bytes } of files) total += bytes.length;
  }
  expect(total).toBeLessThan(1_500_000);
});

test("the JSON Schema and the key reference are current: if not, run `npm run docs:study`", () => {
  for (const [path, content] of Object.entries(generatedStudyFiles()))
    expect(readFileSync(path, "utf8").replaceAll("\r\n", "\n")).toBe(content);
});
