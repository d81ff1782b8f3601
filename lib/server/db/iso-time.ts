/** Both databases may give a time with no zone, and mean UTC. */
export function isoTime(stored: string): string {
  return new Date(stored.replace(" ", "T").replace(/(Z|\+00:00)?$/, "Z")).toISOString();
}
