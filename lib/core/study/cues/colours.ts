const HUES: [below: number, name: string][] = [
  [15, "red"],
  [42, "orange"],
  [70, "yellow"],
  [165, "green"],
  [195, "turquoise"],
  [255, "blue"],
  [300, "purple"],
  [345, "pink"],
  [361, "red"],
];

/** One of eleven everyday names. Channels run from 0 to 255. */
export function nameColour(red: number, green: number, blue: number): string {
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  if (range < 40) return most < 64 ? "black" : most > 224 ? "white" : "grey";
  const sixths =
    most === red
      ? (green - blue) / range
      : most === green
        ? 2 + (blue - red) / range
        : 4 + (red - green) / range;
  const hue = (sixths * 60 + 360) % 360;
  return HUES.filter(([below]) => hue < below)[0][1];
}

export function nameHexColour(paint: string): string | undefined {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(paint)?.[1];
  if (!digits) return undefined;
  const [red, green, blue] = Buffer.from(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, "hex");
  return nameColour(red, green, blue);
}
