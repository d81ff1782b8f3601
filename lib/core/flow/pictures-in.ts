/** The addresses of those that a page shows, wherever they stand: as stimuli, in texts, or on options. Copies count. */
export function picturesIn(shown: unknown): string[] {
  const text = JSON.stringify(shown, (_, value) => {
    if (value?.kind === "panels") return [value.html, value.legend];
    return value?.kind === "video" ? undefined : value;
  });
  return text.match(/\/api\/stimuli\/[0-9a-f]{64}|blob:https?:\/\/[^"/]+\/[0-9a-f-]{36}/g) ?? [];
}
