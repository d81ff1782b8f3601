import type { Path } from "../../common/problem.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId, idsOf } from "./edit-conditions.ts";
import { removeShown } from "./edit-stimuli.ts";
import { entriesIn, isSame } from "./references.ts";

const AGENTS = ["agents"];

/** The items, sides and named stimuli that show the agent. */
export function usesOfAgent(draft: DraftDocument, index: number): Path[] {
  const id = draft.text([...AGENTS, index, "id"]);
  return entriesIn(draft, draft.entries(["steps"]), "items")
    .flatMap((item) => [
      item,
      ...["pair", "sides", "stimuli"].flatMap((key) => draft.entries([...item, key])),
    ])
    .filter((holder) => !draft.has([...holder, "game"]) && isSame(id, draft.text([...holder, "policy"])));
}

/** It takes its id from the file's name, and gives it. A file that an agent has already keeps that agent. */
export function addAgent(draft: DraftDocument, key: string, file: string, others: object = {}): string {
  const known = draft.entries(AGENTS).find((agent) => isSame(file, draft.text([...agent, key])));
  return known ? draft.text([...known, "id"]) : appendAgent(draft, { key, file, others });
}

/** As `addAgent`, but an agent is kept only if all its `settings` agree too, and a new one takes no `reserved` id. */
export function addExactAgent(
  draft: DraftDocument,
  agent: { key: string; file: string; settings: Record<string, string | number | undefined> },
  reserved: string[],
): string {
  const { key, file, settings } = agent;
  const wanted = { game: "", policy: "", temperature: "", ...settings, [key]: file };
  const known = draft
    .entries(AGENTS)
    .find((entry) =>
      Object.entries(wanted).every(([name, value]) => draft.text([...entry, name]) === String(value ?? "")),
    );
  return known ? draft.text([...known, "id"]) : appendAgent(draft, { key, file, others: settings }, reserved);
}

function appendAgent(
  draft: DraftDocument,
  { key, file, others }: { key: string; file: string; others: object },
  reserved: string[] = [],
): string {
  const stem = file
    .toLowerCase()
    .replace(/^.*\/|\..*$/g, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 50);
  const id = freeId(stem || "agent", [
    ...idsOf(draft, AGENTS).map((taken) => taken.toLowerCase()),
    ...reserved,
  ]);
  draft.append(AGENTS, { id, [key]: file, ...others });
  return id;
}

export function renameAgent(draft: DraftDocument, index: number, id: string): void {
  for (const use of usesOfAgent(draft, index)) draft.set([...use, "policy"], id);
  draft.set([...AGENTS, index, "id"], id);
}

/** What shows it goes too: a named stimulus alone, and else the whole item. */
export function removeAgent(draft: DraftDocument, index: number): void {
  for (let uses = usesOfAgent(draft, index); uses.length > 0; uses = usesOfAgent(draft, index)) {
    const [use] = uses;
    removeShown(draft, [use[4] === "stimuli" ? use : use.slice(0, 4)]);
  }
  draft.clear([...AGENTS, index]);
}
