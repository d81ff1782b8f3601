import type { RuleStyle } from "../../core/game.ts";
import { describeCells } from "../../drawing/grid-board.ts";
import { drawPlaceMark, tilePicture } from "../../drawing/marks.ts";
import { allows } from "../range.ts";
import { drawPlaces, groundLegend, ICE, SIDE } from "./draw-lake.ts";
import type { Lake } from "./lake.ts";

/** Every feature but the previous position follows from the position, so two sets of cells say all of a rule. */
export function lakeRules(lake: Lake): RuleStyle {
  return {
    caption:
      "A rule applies when the player is on a ring of the first board, and just was on one of the second.",
    definitions: "",
    legend: [
      tilePicture("A place that fits the rule", ICE, (x, y) => drawPlaceMark(x, y, SIDE)),
      ...groundLegend,
    ],
    sketch(ranges) {
      const matching = lake.states.filter(
        (state) =>
          !lake.isTerminal(state) &&
          lake.featureValues(state).every((value, feature) => allows(ranges[feature], value)),
      );
      const boardOf = (title: string, field: "position" | "previous") => {
        const places = new Set(matching.map((state) => state[field]));
        return {
          title,
          svg: drawPlaces(lake, ({ position }) => places.has(position)),
          description: `${title}: ${describeCells([...places].map((cell) => lake.cells[cell]))}.`,
        };
      };
      return { conditions: [], boards: [boardOf("Is at", "position"), boardOf("Just was at", "previous")] };
    },
  };
}
