const LEFT_TO_RIGHT_MARK = "\u200e";

function formatFor(language: string): Intl.NumberFormat {
  const options = { numberingSystem: "latn", useGrouping: true };
  try {
    return new Intl.NumberFormat([language, "en"], options);
  } catch {
    // A study's tag for its language may be one that Intl refuses.
    return new Intl.NumberFormat("en", options);
  }
}

/** Gives an English number the language's decimal mark and groups. Its digits stay as they are. */
export function numberStyle(language: string, direction: "ltr" | "rtl"): (number: string) => string {
  const format = formatFor(language);
  const point = format.formatToParts(0.5).find(({ type }) => type === "decimal")?.value ?? ".";
  return (number) => {
    const styled = number.replace(/\.|(?<!\d)\d+(?:,\d+)+/g, (part) =>
      part === "." ? point : format.format(BigInt(part.replaceAll(",", ""))),
    );
    // Or its sign would stand on its right.
    return direction === "rtl" && /^\D/.test(number) ? LEFT_TO_RIGHT_MARK + styled : styled;
  };
}
