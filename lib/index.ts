// The package's exports, described in docs/library.md. Programs rely on them: add sparingly, and never change one.
export type { BasicGame as Game, Board } from "#explainers/core/game.ts";
export type { Picture } from "#explainers/core/picture.ts";
export { type BasicPolicy as Policy, greedyAction } from "#explainers/core/policy.ts";
export { drawStrips } from "#explainers/drawing/board-strips.ts";
export { gridBoard } from "#explainers/drawing/grid-board.ts";
export { element, picture, text } from "#explainers/drawing/svg.ts";
export type { Random } from "#explainers/math/random.ts";
export { defineGame } from "#explainers/plugins/define-game.ts";
export { defineMethod } from "#explainers/plugins/define-method.ts";
export type { GameDefinition, MethodDefinition } from "#explainers/plugins/definitions.ts";
export { analyze, type Results } from "./api/analyze.ts";
export { checkStudy } from "./api/check-study.ts";
export { type Explained, type ExplainRequest, explain } from "./api/explain.ts";
export { type Responses, readResponses } from "./api/read-responses.ts";
export type { StudyCheck } from "./api/study-check.ts";
