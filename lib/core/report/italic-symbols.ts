import { type Content, html } from "../common/markup.ts";
import { STATISTICAL_TESTS } from "../statistics/significance/registry.ts";

const latin = (symbols: string[]): string =>
  symbols.flatMap((symbol) => symbol.match(/\b[a-z]+$/i) ?? []).join("|");
const STATISTICS = latin(STATISTICAL_TESTS.map(({ about }) => about.statistic.symbol));
const EFFECTS = latin(STATISTICAL_TESTS.map(({ about }) => about.effect.symbol));
const SYMBOL = new RegExp(
  String.raw`(?<=^|[\s(])(Mdn|M|SD|SE|[bnNpz]|${EFFECTS}|${STATISTICS})(?= [=<>] )|(?<=^|\s)(${STATISTICS})(?=\(\d)`,
);

/** APA sets the Latin symbols of statistics in italics. */
export function withItalicSymbols(sentence: string): Content {
  return sentence
    .split(SYMBOL)
    .map((piece, index) => (index % 3 === 0 ? piece : piece && html`<i>${piece}</i>`));
}
