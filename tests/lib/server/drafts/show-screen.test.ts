import { expect, test } from "vitest";
import { stringify } from "yaml";
import { viewOf } from "#lib/core/stimuli/registry.ts";
import { receiveUpload } from "#lib/server/assets/receive-upload.ts";
import { db } from "#lib/server/db/client.ts";
import { buildDraft } from "#lib/server/drafts/draft-build.ts";
import { showScreen } from "#lib/server/drafts/show-screen.ts";
import { useFreshDatabase } from "#tests/support/database.ts";

useFreshDatabase();

const question = (id, more = {}) => ({
  id,
  type: "choice",
  prompt: `${id}?`,
  options: ["yes", "no"],
  ...more,
});
const study = (steps, more = {}) =>
  stringify({
    format: "xrl-study/1",
    id: "live",
    title: "Live",
    consent: "I **agree**.",
    design: { type: "between" },
    conditions: [{ id: "plain" }, { id: "rich" }],
    steps,
    ...more,
  });
const show = (source, part, more = {}) =>
  showScreen({ studyId: "live", userId: "ada", source, part, ...more });
const shown = ({ screen: { view } }) => view.screens[view.progress];

test("consent, an ending and a step show beside another step's mistake, but not with broken YAML", async () => {
  const source = study([
    { id: "one", title: "First", text: "Hello" },
    { id: "two", title: "Second", items: [{ file: "missing.png", alt: "A maze" }] },
  ]);
  expect((await show(source, "consent")).screen.view.html).toContain("<strong>agree</strong>");
  expect((await show(source, "endings", { item: "full" })).screen.view.ending.title).toBe(
    "This study is full",
  );
  expect(shown(await show(source, 0)).title).toBe("First");
  expect((await show(source, 0)).screen.notes).toEqual([]);
  expect((await show(source, 1)).screen.notes[0]).toContain("has a mistake");
  expect((await show("steps: [", 0)).screen).toBeUndefined();
});

test("branches are said in words, and a question that rests on an earlier answer is shown", async () => {
  const source = study([
    { id: "one", title: "First", questions: [question("plays")] },
    {
      id: "two",
      title: "Second",
      when: { factor: "condition", is: "rich" },
      questions: [question("often", { when: { question: "plays", is: "yes" } }), question("other")],
    },
  ]);
  const hidden = (await show(source, 1, { cell: "plain" })).screen;
  expect(hidden.view).toBeUndefined();
  expect(hidden.notes).toEqual([
    "Nobody in “plain” sees this step. It is shown only if condition is “rich”.",
  ]);
  const seen = await show(source, 1, { cell: "rich" });
  expect(seen.screen.notes).toEqual(["The question often is asked only if plays is “yes”."]);
  expect(shown(seen).questions[0]).toMatchObject({ prompt: "often?" });
  expect(shown(seen).questions[0].when).toBeUndefined();
});

test("every stage of every item can be chosen, though a participant gets a sample", async () => {
  const names = ["a", "b", "c", "d"];
  const stages = ["before", "after"].map((id) => ({ id, title: id, ask: ["sure"] }));
  const items = names.map((id) => ({ id, text: `Case ${id}` }));
  const source = study([
    { id: "task", title: "Task", sample: 2, questions: [question("sure")], stages, items },
  ]);
  for (const item of names)
    for (const stage of ["before", "after"]) {
      const reply = await show(source, 0, { item, stage });
      expect(shown(reply)).toMatchObject({ title: stage, html: `<p>Case ${item}</p>\n` });
      expect(reply.screen.view.screens).toHaveLength(4);
    }
});

test("an explanation is drawn once, is the one that publishing draws, and is not stored", async () => {
  const drawn = (title, { seed = 1, alt = "A walk" } = {}) =>
    study([{ id: "task", title, items: [{ policy: "eat", method: "rollout", alt }] }], {
      game: "minipacman",
      seed,
    });
  const first = await show(drawn("One"), 0);
  expect([first.isDrawing, shown(first).stimuli[0].alt]).toEqual([true, "Drawing the explanation…"]);
  const { screen } = await show(drawn("One"), 0, { waits: true });
  const source = drawn("Two", { alt: "Another walk" });
  const retyped = await show(source, 0, { held: screen.pictures.map(({ hash }) => hash) });
  expect(retyped.isDrawing).toBe(false);
  expect(screen.pictures.filter(({ base64 }) => base64).length).toBeGreaterThan(0);
  expect(retyped.screen.pictures.filter(({ base64 }) => base64)).toEqual([]);
  const { content } = await buildDraft({ source, files: [] }, () => {});
  expect(shown(retyped).stimuli).toEqual(content.screens[0].stimuli.map(viewOf));
  expect((await show(drawn("Two", { seed: 2 }), 0)).isDrawing).toBe(true);
  await show(drawn("Two", { seed: 2 }), 0, { waits: true });
  expect([await db().asset.count(), await db().participant.count(), await db().job.count()]).toEqual([
    0, 0, 0,
  ]);
});

test("a question that lacks its picture spoils only its own screen, and a replaced upload shows", async () => {
  const questions = [{ id: "where", type: "click", prompt: "Where?" }];
  const source = study([
    { id: "one", title: "First", text: "Hello" },
    { id: "two", title: "Second", questions, items: [{ file: "maze.svg", alt: "A maze" }] },
  ]);
  expect(shown(await show(source, 0)).title).toBe("First");
  expect((await show(source, 1)).screen).toBeUndefined();
  await db().study.create({ data: { id: "live", title: "Live", draft: source } });
  for (const width of [10, 20]) {
    const bytes = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"/>`);
    const { uploads } = await receiveUpload({ studyId: "live", name: "maze.svg", bytes });
    expect(shown(await show(source, 1)).questions[0].control.picture.url).toContain(uploads[0].hash);
  }
});
