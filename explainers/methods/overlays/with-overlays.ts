import { z } from "zod";
import type { Animation } from "../../core/animation.ts";
import type { Method } from "../../core/method.ts";
import type { Panels } from "../../core/panels.ts";
import type { Picture } from "../../core/picture.ts";
import { BOARD_WIDTH } from "../../drawing/board-strips.ts";
import { at, picture } from "../../drawing/svg.ts";
import { legendOf, playedWidthOf } from "../../drawing/tiles.ts";
import { panelsOf, withPanels } from "../../drawing/with-panels.ts";
import { seededRandom } from "../../math/random.ts";
import { type Block, MARGIN, paragraph, SHEET_WIDTH, scaled, stack } from "../decisions/sheet.ts";
import { rewardPartsObstacle } from "../reward-parts/value-parts.ts";
import { saliencyObstacle } from "../saliency/measure-saliency.ts";
import { type Overlay, overlaidGame, rewardPartsOverlay, saliencyOverlay } from "./overlaid-game.ts";

const OVERLAYS = [
  {
    option: "saliency",
    method: "saliency",
    help: "mark on each board what mattered to the move there",
    obstacle: saliencyObstacle,
    prepare: saliencyOverlay,
  },
  {
    option: "rewardParts",
    method: "reward-parts",
    help: "set each action's value, by kind of reward, under each board",
    obstacle: rewardPartsObstacle,
    prepare: rewardPartsOverlay,
  },
];

function withFooter(drawn: Picture, footer: Block, margin: number): Picture {
  const { width, height, description } = drawn;
  return picture(
    { width, height: height + Math.ceil(footer.height + margin), description },
    drawn.svg,
    at(margin, height, footer.svg),
  );
}

function withNotes<State>({ panels, legend }: Panels, overlays: readonly Overlay<State>[]): Panels {
  return {
    panels: [...panels, { isNote: true, lines: overlays.flatMap(({ notes }) => notes) }],
    legend: [...legend, ...overlays.flatMap(({ symbols }) => symbols)],
  };
}

function withKeys<State>(drawn: Picture, overlays: readonly Overlay<State>[]): Picture {
  const width = drawn.width - 2 * MARGIN;
  const blocks = overlays.flatMap(({ key, legend }) => [
    paragraph(key, width, { isMuted: true }),
    ...(legend ? [legend(width)] : []),
  ]);
  const figure = withFooter(drawn, stack(blocks, 4), MARGIN);
  const inner = panelsOf(drawn);
  return inner ? withPanels(figure, () => withNotes(inner, overlays)) : figure;
}

/** A frame has no room for sentences. */
function withLegends<State>(
  animation: Animation,
  overlays: readonly Overlay<State>[],
  shownWidth: number,
): Animation {
  const legends = overlays.flatMap(({ legend }) => legend?.(shownWidth) ?? []);
  if (legends.length === 0) return animation;
  const extend = (frame: Picture): Picture => {
    const factor = frame.width / shownWidth;
    return withFooter(frame, scaled(stack(legends, 4), factor), 2 * factor);
  };
  const clips = animation.clips.map((clip) => ({
    ...clip,
    frames: clip.frames.map((draw) => () => extend(draw())),
  }));
  return { ...animation, clips };
}

/** The method with an option for each overlay that it is not itself. They change its boards, and none of its choices. */
export function withOverlays(method: Method): Method {
  const offered = OVERLAYS.filter((overlay) => overlay.method !== method.name);
  const fields = offered.map(({ option, help }) => [option, z.boolean().default(false).describe(help)]);
  const askedFor = (options: Record<string, unknown> = {}): typeof OVERLAYS =>
    offered.filter(({ option }) => options[option] === true);
  return {
    ...method,
    options: method.options.safeExtend(Object.fromEntries(fields)),
    obstacle: (game, options) =>
      [method, ...askedFor(options)].map(({ obstacle }) => obstacle(game, options)).find(Boolean),
    prepare(subject, settings) {
      const { saliency: _saliency, rewardParts: _rewardParts, ...options } = settings.options;
      // A stream of their own leaves the method's draws as they were.
      const overlays = askedFor(settings.options).map(({ option, prepare }) =>
        prepare(subject, seededRandom("overlay", option)),
      );
      if (overlays.length === 0) return method.prepare(subject, { ...settings, options });
      // The words in a frame are laid out for the width at which it is played.
      const shownWidth = options.animate
        ? Math.min(SHEET_WIDTH, playedWidthOf(subject.game.board))
        : BOARD_WIDTH;
      const game = overlaidGame(subject.game, overlays, shownWidth);
      const explain = method.prepare({ ...subject, game }, { ...settings, options });
      return (start, random, asked) => {
        const explanation = explain(start, random, asked);
        const { draw, animate, estimated = [] } = explanation;
        return {
          ...explanation,
          estimated: [...estimated, ...overlays.flatMap((overlay) => overlay.estimated)],
          draw: () => withKeys(draw(), overlays),
          animate:
            animate &&
            (() => ({
              ...withLegends(animate(), overlays, shownWidth),
              key: withNotes({ panels: [], legend: legendOf(game.board) }, overlays),
            })),
        };
      };
    },
  };
}
