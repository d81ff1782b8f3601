/** How often a drawing has each kind of mark, by "shape fill stroke dashes". A path counts once for each of its pieces. */
export type Marks = Map<string, number>;

const SHAPE = /<(path|circle|ellipse|rect|polygon|polyline|line)\b([^>]*)>/g;
/** The white ground that every picture begins with. */
const GROUND = /(<svg\b[^>]*>)<rect\b[^>]*>/g;

/** With each `use` replaced by the group that it names. */
function spelledOut(svg: string): string {
  const defined = new Map<string, string>();
  const drawn = svg.replace(/<defs>(.*?)<\/defs>/g, (_, groups: string) => {
    for (const group of groups.split('<g id="').slice(1)) defined.set(group.split('"')[0], group);
    return "";
  });
  return drawn.replace(/<use\b[^>]*?href="#([^"]*)"[^>]*>/g, (_, id: string) => defined.get(id) ?? "");
}

/** Of SVG that `element` wrote. */
export function marksIn(svg: string): Marks {
  const marks: Marks = new Map();
  for (const [, shape, attributes] of spelledOut(svg).replace(GROUND, "$1").matchAll(SHAPE)) {
    const read = (name: string): string => attributes.split(` ${name}="`)[1]?.split('"')[0] ?? "";
    const corners = shape === "polygon" ? read("points").split(" ").length : "";
    const key = [shape + corners, read("fill"), read("stroke"), read("stroke-dasharray") && "dashed"].join(
      " ",
    );
    marks.set(key, (marks.get(key) ?? 0) + (read("d").match(/m/gi)?.length ?? 1));
  }
  return marks;
}

/** The marks of each picture on a sheet of panels, by its `top`. */
export function marksOnSheet(svg: string): Map<number, Marks> {
  const parts = svg.split(/<g transform="translate\(0 (\d+)\) scale\([\d.]+\)">(?=<svg)/);
  return new Map(
    parts.flatMap((top, index) => (index % 2 ? [[Number(top), marksIn(parts[index + 1])]] : [])),
  );
}

export function paintsOf(mark: string): string[] {
  return mark.split(" ").slice(1, 3);
}

/** How often a picture has all the marks of a legend's symbol, less its tile. A bare tile stands for all that has its colour. */
export function countSymbol(symbol: Marks, picture: Marks): number {
  const figure = [...symbol].filter(([mark], place) => place > 0 || !mark.startsWith("rect "));
  if (figure.length > 0)
    return Math.min(...figure.map(([mark, needed]) => Math.floor((picture.get(mark) ?? 0) / needed)));
  const tile = [...symbol.keys()].at(-1) ?? "";
  const [fill] = paintsOf(tile);
  if (!fill || fill === "#fff" || fill === "none") return picture.get(tile) ?? 0;
  return [...picture].reduce((sum, [mark, count]) => sum + (paintsOf(mark)[0] === fill ? count : 0), 0);
}
