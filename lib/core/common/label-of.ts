/** What results call a measure that has no name. */
export function labelOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, " ");
}
