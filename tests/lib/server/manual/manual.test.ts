import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { KEY_TOPICS, PAGE_TOPICS } from "#components/admin/manual/topics.ts";
import { STUDY_TABS } from "#components/admin/navigation.ts";
import {
  addressOfKey,
  readContents,
  readManualPage,
  readManualPicture,
} from "#lib/server/manual/read-manual.ts";
import { renderPage } from "#lib/server/manual/render-page.ts";

const read = (path) => readFileSync(path, "utf8");
const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
const anchors = new Map(
  ["README.md", ...pages.map((name) => join("docs", name))].map((path) => [
    path,
    renderPage(read(path)).anchors,
  ]),
);

function exists(folder, link) {
  const [file, anchor] = link.split("#");
  const path = join(folder, file);
  return existsSync(path) && (!anchor || anchors.get(path).includes(anchor));
}

test("every link and picture of the manual and the README leads somewhere", () => {
  const links = [...anchors.keys()].flatMap((path) =>
    [
      ...new MarkdownIt({ html: true })
        .render(read(path))
        .matchAll(/<(?:a href|img src)="(?!https?:)(.*?)"/g),
    ].map(([, link]) => [path, link]),
  );
  expect(links.length).toBeGreaterThan(200);
  expect(links.filter(([path, link]) => !exists(link[0] === "#" ? path : dirname(path), link))).toEqual([]);
});

test("so does every mention of the manual in code and templates", () => {
  const sources = ["app", "components", "explainers", "lib", "scripts", "studies"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(tsx?|yaml)$/.test(name) && !name.includes("generated"))
      .map((name) => read(join(folder, name))),
  );
  const mentions = sources.flatMap((source) =>
    [...source.matchAll(/\bdocs\/([\w-]+)\.md(#[\w-]+)?|"\/manual\/([\w-]+)(#[\w-]+)?"/g)].map((match) =>
      match.slice(1).join(""),
    ),
  );
  expect(mentions).toContain("library");
  const topics = [...mentions, ...Object.values(PAGE_TOPICS), ...Object.values(KEY_TOPICS)];
  expect(topics.filter((topic) => !exists("docs", topic.replace(/#|$/, ".md$&")))).toEqual([]);
  expect(STUDY_TABS.filter(({ path }) => !PAGE_TOPICS[`/studies/*${path}/`])).toEqual([]);
});

test("the contents list every page once, and begin with the lesson", async () => {
  const listed = (await readContents()).flatMap((chapter) => chapter.pages.map(({ name }) => `${name}.md`));
  expect(listed[0]).toBe("lesson.md");
  expect([...listed, "README.md"].sort()).toEqual(pages.toSorted());
});

test("headings get GitHub's anchors, and links lead within the site", () => {
  const page = renderPage(
    "# A lab's `own[]` design\n## 2 × 2: Größe\n## Again\n## Again\n[a](b.md#c) [d](README.md) [e](../f.mjs) ![g](images/h.png)",
  );
  expect(page.title).toBe("A lab's own[] design");
  expect(page.anchors).toEqual(["a-labs-own-design", "2--2-größe", "again", "again-1"]);
  expect(page.html).toContain(
    '<a href="/manual/b#c">a</a> <a href="/manual">d</a> <span>e</span> <img src="/manual/images/h.png" alt="g">',
  );
});

test("no name leads outside the manual", async () => {
  for (const name of ["../README", "images/../../README", join(process.cwd(), "README"), "", "a\0", "none"])
    expect(await readManualPage(name)).toBeUndefined();
  for (const name of ["../../app/icon.svg", "../editor.md", "gallery", "none.png"])
    expect(await readManualPicture(name)).toBeUndefined();
  expect((await readManualPicture("gallery/hxp.svg")).mediaType).toBe("image/svg+xml");
});

test.each([
  ["title", "", "#top-level.title"],
  ["recruitment.targetPerCell", "", "#recruitment.targetPerCell"],
  ["steps.items.alt", "", "#stepsitems.alt"],
  ["steps.questions.points", "Likert", "#question-likert.points"],
  ["steps.when.all.question", "", "#steps.when"],
  ["conditions.options.depth", "", "#conditions.options"],
  ["unknown", "", ""],
])("the key %s leads to its row, or the nearest", async (key, type, anchor) => {
  expect(await addressOfKey(key, type)).toBe(`/manual/study-keys${anchor}`);
});
