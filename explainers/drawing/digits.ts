import { at, element, MUTED } from "./svg.ts";

const ADVANCE = 8;
/** Strokes in a box 6 wide and 10 tall. */
const DIGITS = [
  "M0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0z",
  "M1 2l2.5-2v10",
  "M.2 2.4C.8-1 6-.6 5.7 2.8C5.5 5 2 7 0 10h6",
  "M.3 1.2C3-1.4 8.5 2.6 2.5 4.8C9 6 4.5 12.5 0 8.8",
  "M4.5 10V0L0 7h6.2",
  "M5.5 0H1L.5 4.4C8 1.5 7.5 13 0 9.2",
  "M5 .3C1.5-.7 0 2.5 0 7a3 3 0 1 0 0-.1",
  "M0 0h6L2 10",
  "M3 4.5a2.25 2.25 0 1 1 .01 0a2.75 2.75 0 1 1-.02 0",
  "M1 9.7C4.5 10.7 6 7.5 6 3a3 3 0 1 0 0 .1",
];

/** A whole number that is part of a board, centred on `x` and `y`. It needs no font, and is as tall as text of 14 px. */
export function drawNumber(number: number, x: number, y: number): string {
  const digits = [...String(number)];
  const pen = {
    fill: "none",
    stroke: MUTED,
    "stroke-width": 1.3,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const left = x + 1 - (digits.length * ADVANCE) / 2;
  return digits
    .map((digit, place) =>
      at(left + place * ADVANCE, y - 5, element("path", { d: DIGITS[Number(digit)], ...pen })),
    )
    .join("");
}
