import { constants } from "node:zlib";
import { PNG } from "pngjs";
import type { Board } from "../../core/game.ts";
import type { Moment, Recording } from "../../core/recording.ts";
import { cardBoard, formatValue } from "../../drawing/card-board.ts";
import { pictureBoard } from "../../drawing/picture-board.ts";

/** More than this, such as a console's memory, would drown a text alternative. */
const MOST_DESCRIBED = 12;
const RGB = 2;

function encodePng(width: number, height: number, pixels: Uint8Array): string {
  const image = { width, height, data: Buffer.from(pixels.buffer, pixels.byteOffset, pixels.length) } as PNG;
  // Games' flat colours pack best, and fastest, with no filter.
  const packing = { filterType: 0, deflateLevel: 6, deflateStrategy: constants.Z_DEFAULT_STRATEGY };
  return PNG.sync
    .write(image, { colorType: RGB, inputColorType: RGB, inputHasAlpha: false, ...packing })
    .toString("base64");
}

export function recordingBoard({ frames, features }: Recording): Board<Moment> {
  const { names } = features;
  if (!frames) return cardBoard({ names, values: features.at }, () => "The game");
  const { width, height } = frames;
  return pictureBoard({
    width,
    height,
    pngOf: (moment) => encodePng(width, height, frames.at(moment)),
    describe(moment) {
      if (names.length === 0 || names.length > MOST_DESCRIBED) return "A picture of the game.";
      const said = features.at(moment).map((value, index) => `${names[index]} ${formatValue(value)}`);
      return `The game, with ${said.join(", ")}.`;
    },
  });
}
