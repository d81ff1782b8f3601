import type { Board } from "../../core/game.ts";
import type { Picture } from "../../core/picture.ts";
import { at, element, MUTED, picture, RULE, shorten, text, wrap } from "../../drawing/svg.ts";
import { withPanels } from "../../drawing/with-panels.ts";
import { type Band, BOARD_WIDTH, drawEpisode, MARGIN, WIDTH } from "./draw-episode.ts";
import { type Card, drawMark, introduction, MOST_SKETCHES, type Story } from "./story.ts";
import { storyPanels } from "./story-panels.ts";

const LINE_HEIGHT = 18;
/** A generous mean width of a character at font size 13. */
const CHARACTER_WIDTH = 7.1;
const PADDING = 12;
const MOST_LINES = 12;
/** No line breaks between a number and the word that it belongs to. */
const NUMBER_GAP = /(?<=move) (?=\d)|(?<=\d) (?=moves?\b)/g;

function linesOf(words: string, width: number): string[] {
  const letters = Math.floor(width / CHARACTER_WIDTH);
  const glued = shorten(words, letters * MOST_LINES).replace(NUMBER_GAP, "\u00a0");
  return wrap(glued, letters).map((line) => shorten(line, letters));
}

function drawLines(lines: readonly string[], x: number, top: number, fill?: string): string {
  const paint = fill ? { fill } : {};
  return lines
    .map((line, index) => text(line, { x, y: top + 13 + index * LINE_HEIGHT, "font-size": 13, ...paint }))
    .join("");
}

function noteBand(words: string): Band {
  const lines = linesOf(words, WIDTH - 2 * MARGIN);
  return { svg: drawLines(lines, MARGIN, 0, MUTED), height: lines.length * LINE_HEIGHT, description: words };
}

function drawCard<State>(board: Board<State>, card: Card, width: number): { svg: string; height: number } {
  const scale = BOARD_WIDTH / board.width;
  const heading = shorten(card.heading, Math.floor(width / 10));
  const parts = [
    drawMark(PADDING + 10, 20, card.mark),
    text(heading, { x: PADDING + 28, y: 25, "font-size": 14, "font-weight": "bold" }),
  ];
  let top = 40;
  for (const [index, { gist, svg }] of card.sketches.slice(0, MOST_SKETCHES).entries()) {
    const x = PADDING + (svg ? BOARD_WIDTH + PADDING : 0);
    const lines = [...(index === 0 ? card.lines : ["Or else:"]), ...gist].flatMap((line) =>
      linesOf(line, width - x - PADDING),
    );
    if (svg) parts.push(at(PADDING, top, element("g", { transform: `scale(${scale.toFixed(4)})` }, svg)));
    parts.push(drawLines(lines, x, top));
    top += Math.max(svg ? board.height * scale : 0, lines.length * LINE_HEIGHT) + PADDING;
  }
  const hidden = card.sketches.length - MOST_SKETCHES;
  if (hidden > 0) parts.push(drawLines([`or ${hidden} more.`], PADDING, top, MUTED));
  return { svg: parts.join(""), height: top + (hidden > 0 ? LINE_HEIGHT + PADDING : 0) };
}

/** Two to a line, in time order. */
function cardBand<State>(board: Board<State>, cards: readonly Card[]): Band {
  const left = MARGIN - 4;
  const width = cards.length === 1 ? WIDTH - 2 * left : (WIDTH - 2 * left - PADDING) / 2;
  const parts: string[] = [];
  let top = 0;
  for (let first = 0; first < cards.length; first += 2) {
    const drawn = cards.slice(first, first + 2).map((card) => drawCard(board, card, width));
    const height = Math.max(...drawn.map((card) => card.height));
    const frame = element("rect", { width, height, rx: 6, fill: "#fafbfc", stroke: RULE });
    parts.push(...drawn.map(({ svg }, column) => at(left + column * (width + PADDING), top, frame, svg)));
    top += height + PADDING;
  }
  const sentences = cards.map(
    ({ heading, lines, sketches }) =>
      `${heading}. ${lines.join(" ")}${sketches[0].gist.length > 0 ? ` Exactly: ${sketches.map(({ words }) => words).join("; or ")}.` : ""}`,
  );
  return { svg: parts.join(""), height: top - PADDING, description: sentences.join("\n") };
}

function stackBands(bands: readonly Band[]): Picture {
  let top = MARGIN;
  const parts = bands.map(({ svg, height }) => {
    const placed = at(0, top, svg);
    top += height + MARGIN;
    return placed;
  });
  const description = bands.map((band) => band.description).join("\n");
  return picture({ width: WIDTH, height: Math.ceil(top), description }, ...parts);
}

export function drawStory<State>(story: Story<State>): Picture {
  const { game, rating } = story;
  const figure = stackBands([
    noteBand([introduction(story), ...(rating?.notes ?? [])].join(" ")),
    drawEpisode(story),
    ...(rating ? [cardBand(game.board, rating.cards)] : []),
    ...[rating?.remark, rating?.caption].flatMap((words) => (words ? [noteBand(words)] : [])),
  ]);
  return withPanels(figure, () => storyPanels(story));
}
