import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkSource, sourceOf } from "./check.ts";

const examplesIn = (page) =>
  [...readFileSync(`docs/${page}.md`, "utf8").matchAll(/```yaml\r?\n(.*?)```/gs)].map(([, text]) =>
    parse(text),
  );

test("the manual's examples pass the check", async () => {
  const [study] = examplesIn("study-files");
  const [prolific] = examplesIn("recruiting");
  const { problems, sound } = await checkSource(JSON.stringify({ ...study, ...prolific }));
  expect(problems).toEqual([]);
  expect(sound.plan.screens).toHaveLength(12);
});

test("those of designs, questions and stimuli have no mistake", async () => {
  const [factors, screening, stages, bonus] = examplesIn("designs");
  const [questions, stimuli, animated, activities] = examplesIn("questions");
  const steps = [
    ...screening,
    ...stages,
    { title: "After", ...factors.steps[0] },
    { id: "asks", title: "Ask", ...questions },
    { id: "shows", title: "Show", ...stimuli, questions: [...stimuli.questions, ...activities.questions] },
    { id: "plays", title: "Play", items: animated.items.map((item) => ({ ...item, game: "minipacman" })) },
  ];
  const { problems, sound } = await checkSource(sourceOf({ ...factors, ...bonus, steps }));
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(sound.plan.screens).toHaveLength(7);
});

test("the guide's 2 × 2 has no mistake", async () => {
  const [design] = examplesIn("guide-two-by-two");
  const questions = [{ id: "aim", type: "choice", prompt: "Which?", options: ["A", "B"], answer: "A" }];
  const steps = [{ id: "task", title: "Task", perCondition: true, questions }];
  const { problems } = await checkSource(sourceOf({ ...design, steps }));
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
});
