/** The legends of a screen's stimuli as one, which names each thing once. */
export function mergeLegends<Entry extends { caption: string }>(stimuli: { legend?: Entry[] }[]): Entry[] {
  const entries = stimuli.flatMap(({ legend = [] }) => legend);
  return [...new Map(entries.map((entry) => [entry.caption, entry])).values()];
}
