import { expect, test } from "vitest";
import { renderPixels } from "#explainers/drawing/render-png.ts";
import { element, picture } from "#explainers/drawing/svg.ts";
import { seededRandom } from "#explainers/math/random.ts";
import { Course } from "#lib/core/flow/course.ts";
import { drawAssignment } from "#lib/core/flow/draw-assignment.ts";
import { sessionView } from "#lib/core/flow/views.ts";
import { storePanels } from "#lib/core/stimuli/panels/store-panels.ts";
import { writePanels } from "#lib/core/stimuli/panels/write-panels.ts";
import { Workbench } from "#lib/core/stimuli/workbench.ts";
import { build, smallStudy } from "#tests/support/study.ts";

async function sessionOf(arm, changes = {}) {
  const conditions = ["a", "b"].map((id) => ({ id, method: "rollout", options: { steps: 1 }, guide: "So." }));
  const items = [{ policy: "expert" }, { policy: "expert", game: "frozen-lake", start: 2 }];
  const design = { type: arm.length > 1 ? "within" : "between", order: "blocked" };
  const steps = [{ id: "look", title: "Look", items }];
  const { content } = await build(smallStudy({ game: "four-rooms", conditions, design, steps, ...changes }));
  const course = new Course(content, drawAssignment(content, arm, seededRandom(1)));
  return sessionView(course, { progress: 0 }, { failedTries: 0, answers: [] });
}

test("a guide opens on its condition's first screen, and names a type only to those who meet several", async () => {
  const within = await sessionOf(["a", "b"]);
  expect(within.screens.map(({ opensGuide }) => opensGuide)).toEqual([true, false, true, false]);
  expect(within.guides.map(({ title }) => title)).toEqual(["How to read Type A", "How to read Type B"]);
  expect((await sessionOf(["b"])).guides[0].title).toBe("How to read this");
  expect((await sessionOf(["b"], { strings: { guide: "Anleitung" } })).guides[0].title).toBe("Anleitung");
});

test("a stimulus brings its own game's legend, and the study's captions reword only the study's game", async () => {
  const { screens } = await sessionOf(["a"], { legend: ["Robot", "Exit", "Stone"] });
  const [rooms, lake] = screens.map(({ stimuli }) => stimuli[0].legend.map(({ caption }) => caption));
  expect(rooms).toEqual(["Robot", "Exit", "Stone"]);
  expect(lake).toEqual(["Player", "Where the player just was", "Hole", "Goal"]);
});

test("each picture's box shows its own band of the sheet, and words stay text", () => {
  const plain = (fill, width, height) =>
    picture({ width, height, description: '"><b>' }, element("rect", { width, height, fill }));
  const tiles = [plain("#f00", 165, 105), plain("#0f0", 22, 22), plain("#00f", 108, 200)].map((shown) => ({
    picture: shown,
    caption: "<script>",
  }));
  const bench = new Workbench({});
  const { panels } = storePanels({ panels: [{ tiles }], legend: [] }, { board: { legend: [] } }, bench);
  const html = writePanels(panels);
  expect(html).not.toMatch(/<script>|"><b>/);
  const { rgba, width, height } = renderPixels({ svg: String(bench.assets.get(panels.sheet.hash).bytes) }, 1);
  const boxes = [...html.matchAll(/aspect-ratio:(\d+)\/(\d+);object-position:0 ([\d.]+)%/g)];
  // As CSS places a picture that covers its box.
  const edges = boxes.map(([, across, down, percent]) => {
    const band = (width * down) / across;
    const top = ((height - band) * percent) / 100;
    return [top + 1, top + band - 2].map((y) => rgba.readUIntBE(4 * width * Math.round(y), 3).toString(16));
  });
  expect(edges).toEqual([
    ["ff0000", "ff0000"],
    ["ff00", "ff00"],
    ["ff", "ff"],
  ]);
});
