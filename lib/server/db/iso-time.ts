/** Both databases may give a time with no zone, and mean UTC. */
export function readTime(stored: string): Date {
  return new Date(stored.replace(" ", "T").replace(/(Z|\+00:00)?$/, "Z"));
}

export function isoTime(stored: string): string {
  return readTime(stored).toISOString();
}

/** A time in ISO 8601 as Prisma writes it, since SQLite compares times as text. */
export function storedTime(iso: string): string {
  return iso.replace("Z", "+00:00");
}
