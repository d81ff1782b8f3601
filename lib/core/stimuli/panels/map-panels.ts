import type { Bar, Panel } from "#explainers/core/panels.ts";

type Change<From, To> = { words(text: string): string; image(image: From, role: "board" | "symbol"): To };

/** The same panels, with each text and picture changed. */
export function mapPanels<From, To>(panels: readonly Panel<From>[], change: Change<From, To>): Panel<To>[] {
  const words = (text?: string): string | undefined => text && change.words(text);
  const lines = (texts?: readonly string[]): string[] | undefined => texts?.map((text) => change.words(text));
  const bars = (list?: readonly Bar[]): Bar[] | undefined =>
    list?.map((bar) => ({ ...bar, label: words(bar.label), value: words(bar.value) }));
  const image = (given: From | undefined, role: "board" | "symbol"): To | undefined =>
    given === undefined ? undefined : change.image(given, role);
  return panels.map((panel) => ({
    ...panel,
    title: words(panel.title),
    symbol: image(panel.symbol, "symbol"),
    bars: bars(panel.bars),
    lines: lines(panel.lines),
    tiles: panel.tiles?.map((tile) => ({
      ...tile,
      caption: words(tile.caption),
      badge: image(tile.badge, "symbol"),
      picture: image(tile.picture, "board"),
      bars: bars(tile.bars),
      lines: lines(tile.lines),
    })),
  }));
}
