import type { Game, RuleSketch } from "../../core/game.ts";
import type { Panel } from "../../core/panels.ts";
import type { Picture } from "../../core/picture.ts";
import { actionWords } from "../../drawing/action-words.ts";
import { at, element, MUTED, picture, RULE, text, wrap } from "../../drawing/svg.ts";
import { boardPicture } from "../../drawing/tiles.ts";
import { withPanels } from "../../drawing/with-panels.ts";
import { featuresOf } from "./extract-tree.ts";
import { ruleLegend, sketchRule } from "./sketch-rule.ts";
import type { Branch } from "./tree.ts";

const BOARDS_LEFT = 384;
const MARGIN = 12;
const HEADER_HEIGHT = 30;
const BOARD_WIDTH = 160;
const BOARD_GAP = 12;
const TITLE_HEIGHT = 21;
const ROW_GAP = 7;
const INDENT = 40;
const LINE_HEIGHT = 20;
const FIRST_LINE = 54;
const FONT_SIZE = 15;
/** Of ordinary words in DejaVu Sans and Verdana, with room to spare. */
const LETTER_WIDTH = 0.56 * FONT_SIZE;
const GENERAL_CAPTION = "A rule applies when all its conditions hold.";

function drawRow<State>(
  game: Game<State>,
  number: number,
  move: string,
  sketch: RuleSketch,
): Omit<Picture, "description"> {
  const factor = BOARD_WIDTH / game.board.width;
  const width = BOARDS_LEFT + sketch.boards.length * (BOARD_WIDTH + BOARD_GAP) - BOARD_GAP + MARGIN;
  const left = MARGIN + INDENT;
  const letters = Math.floor((BOARDS_LEFT - BOARD_GAP - left) / LETTER_WIDTH);
  const lines = sketch.conditions.flatMap((condition) =>
    wrap(condition, letters).map((line, index) => ({ line, x: index === 0 ? left : left + FONT_SIZE })),
  );
  const parts = [
    element("path", { d: `M${MARGIN} .5H${width - MARGIN}`, stroke: RULE }),
    element("circle", { cx: MARGIN + 14, cy: 23, r: 14, fill: MUTED }),
    text(String(number), {
      x: MARGIN + 14,
      y: 28,
      fill: "#fff",
      "font-size": 15,
      "font-weight": "bold",
      "text-anchor": "middle",
    }),
    text(move, { x: left, y: 30, "font-size": 19, "font-weight": "bold" }),
    ...lines.map(({ line, x }, index) =>
      text(line, { x, y: FIRST_LINE + index * LINE_HEIGHT, "font-size": FONT_SIZE }),
    ),
    ...sketch.boards.map(({ title, svg }, index) =>
      at(
        BOARDS_LEFT + index * (BOARD_WIDTH + BOARD_GAP),
        TITLE_HEIGHT,
        text(title, { x: BOARD_WIDTH / 2, y: -5, "font-size": 14, "text-anchor": "middle" }),
        element("g", { transform: `scale(${factor.toFixed(4)})` }, svg),
      ),
    ),
  ];
  const boardsBottom = sketch.boards.length > 0 ? TITLE_HEIGHT + Math.ceil(game.board.height * factor) : 0;
  const wordsBottom = FIRST_LINE + (lines.length - 0.5) * LINE_HEIGHT;
  return { svg: parts.join(""), width, height: Math.max(boardsBottom, wordsBottom) + ROW_GAP };
}

function rulePanel<State>(game: Game<State>, title: string, { conditions, boards }: RuleSketch): Panel {
  const { definitions } = featuresOf(game).ruleStyle ?? {};
  const defined = definitions ? element("defs", {}, definitions) : "";
  return {
    title,
    lines: conditions,
    tiles: boards.map(({ title: caption, svg, description, tile }) => ({
      ...(tile ?? { picture: boardPicture(game.board, defined + svg, description) }),
      caption,
    })),
    isBeside: true,
  };
}

/** One row a rule: its move and conditions in words, then its boards. */
export function drawRules<State, Shown extends Branch & { state?: State }>(
  game: Game<State>,
  rules: readonly Shown[],
  sketchOf = (rule: Shown): RuleSketch => sketchRule(game, rule),
): Picture {
  const { caption = GENERAL_CAPTION, definitions } = featuresOf(game).ruleStyle ?? {};
  const parts = [
    definitions ? element("defs", {}, definitions) : "",
    text(caption, { x: MARGIN, y: 20, "font-size": 14, fill: MUTED }),
  ];
  const sentences = [
    `${rules.length} ${rules.length === 1 ? "rule" : "rules"} for choosing a move. ${caption}`,
  ];
  const sketches = rules.map(sketchOf);
  const moves = rules.map(({ leaf }) => `Move: ${actionWords(game, leaf.action)}`);
  let top = HEADER_HEIGHT;
  let width = 0;
  for (const [index, sketch] of sketches.entries()) {
    const move = moves[index];
    const row = drawRow(game, index + 1, move, sketch);
    parts.push(at(0, top, row.svg));
    top += row.height;
    width = Math.max(width, row.width);
    const words = [`Rule ${index + 1}`, move, ...sketch.conditions].map((phrase) => `${phrase}.`);
    sentences.push([...words, ...sketch.boards.map((board) => board.description)].join(" "));
  }
  const figure = picture({ width, height: top, description: sentences.join("\n") }, ...parts);
  return withPanels(figure, () => ({
    panels: [
      { lines: [caption], isNote: true },
      ...sketches.map((sketch, index) => rulePanel(game, `Rule ${index + 1}. ${moves[index]}`, sketch)),
    ],
    legend: ruleLegend(game),
  }));
}
