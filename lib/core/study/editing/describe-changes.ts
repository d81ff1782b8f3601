import { type Entry, readTree, type Tree } from "./draft-tree.ts";
import { matchEntries } from "./match-entries.ts";
import { nameOf, type Place, placeOf, quoted } from "./name-parts.ts";

const MOST_QUOTED = 60;

/** How two drafts differ, a sentence for each change. There is none only if they are the same text. */
export function describeChanges(before: string, after: string): string[] {
  if (before === after) return [];
  const [old, now] = [before, after].map(readTree);
  if (!now) return ["The file changed, and its YAML has a mistake."];
  if (!old) return ["A mistake in the file's YAML was mended. More may have changed."];
  const changes = changesIn(old.root, now.root, { names: [] });
  return changes.length > 0 ? changes : ["Only comments or layout changed."];
}

function changesIn(old: Tree, now: Tree, place: Place): string[] {
  if (old.value === now.value) return [];
  const name = nameOf(place);
  if (old.kind !== now.kind) return [`${name}: changed.`];
  if (now.kind === "text") {
    if (Math.max(old.text.length, now.text.length) > MOST_QUOTED) return [`${name}: reworded.`];
    return [`${name}: changed from ${quoted(old.text)} to ${quoted(now.text)}.`];
  }
  const matches = matchEntries(old.entries, now.entries);
  const origins = new Map([...matches].map(([from, to]) => [to, from]));
  const mention = (entry: Entry, index: number, verb: string): string => {
    const { kind, text } = entry.tree;
    return `${nameOf(placeOf(place, entry, index))}: ${verb}${kind === "text" && text ? ` ${quoted(text)}` : ""}.`;
  };
  const changes = now.entries.flatMap((entry, index) => {
    const origin = origins.get(entry);
    if (!origin) return [mention(entry, index, entry.key && entry.tree.kind === "text" ? "set to" : "added")];
    const inner = placeOf(place, entry, index);
    const isRenamed = origin.key && origin.key.text !== entry.key?.text;
    const renaming = isRenamed ? [`${nameOf(inner)}: renamed from ${quoted(origin.key?.text ?? "")}.`] : [];
    return [...renaming, ...changesIn(origin.tree, entry.tree, inner)];
  });
  const removals = old.entries.flatMap((entry, index) =>
    matches.has(entry) ? [] : [mention(entry, index, "removed")],
  );
  const kept = old.entries.filter((entry) => matches.has(entry));
  const isReordered =
    now.kind === "list" &&
    now.entries
      .filter((entry) => origins.has(entry))
      .some((entry, index) => origins.get(entry) !== kept[index]);
  return [...changes, ...removals, ...(isReordered ? [`${name}: put in another order.`] : [])];
}
