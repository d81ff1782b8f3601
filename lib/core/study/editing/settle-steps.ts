import type { Path } from "../../common/problem.ts";
import { stemOf } from "../../stimuli/media/own-file.ts";
import { firstAsked } from "./arrange-questions.ts";
import type { DraftDocument } from "./draft-document.ts";
import { freeId, idsOf } from "./edit-conditions.ts";

const STEPS = ["steps"];

/** The steps among whose screens another can stand. */
export function hostsOf(draft: DraftDocument): Path[] {
  return draft.entries(STEPS).filter((step) => !draft.has([...step, "among"]));
}

function usesLabel(draft: DraftDocument, path: Path, depth = 0): boolean {
  if (draft.text(path).includes("{label}")) return true;
  const parts = [...draft.entries(path), ...draft.keys(path).map((key) => [...path, key])];
  // An alias can make a value hold itself.
  return depth < 4 && parts.some((part) => usesLabel(draft, part, depth + 1));
}

/** Keys of a step that cannot stand together: each with the change that mends it, and what that means. */
const CLASHES: {
  isIn(draft: DraftDocument, step: Path): boolean;
  key: string;
  value?: boolean;
  note: string;
}[] = [
  {
    isIn: (draft, step) =>
      draft.text([...step, "instructions"]).toLowerCase() === "true" &&
      ["questions", "stages"].some((key) => draft.entries([...step, key]).length > 0),
    key: "instructions",
    note: "is no longer kept at hand on later screens: only a page without questions can be.",
  },
  {
    isIn: (draft, step) =>
      !["perCondition", "items", "among"].some((key) => draft.has([...step, key])) && usesLabel(draft, step),
    key: "perCondition",
    value: true,
    note: "is now shown once for each of a participant's conditions, so that {label} has a meaning.",
  },
  {
    isIn: (draft, step) =>
      draft.has([...step, "among"]) && draft.has([...step, "items"]) && !draft.has([...step, "perCondition"]),
    key: "perCondition",
    value: false,
    note: "is shown once, and not for each condition, since it stands among another step's screens.",
  },
];

/** Mends what an edit set at odds within and between steps, and says how. */
export function settleSteps(before: DraftDocument, draft: DraftDocument): string[] {
  const notes: string[] = [];
  const [oldIds, ids] = [idsOf(before, STEPS), idsOf(draft, STEPS)];
  const hostIds = (file: DraftDocument): string[] => hostsOf(file).map((host) => file.text([...host, "id"]));
  const [oldHosts, hosts] = [hostIds(before), hostIds(draft)];
  for (const [place, step] of draft.entries(STEPS).entries()) {
    const say = (note: string): number => notes.push(`“${draft.text([...step, "title"])}” ${note}`);
    const old = [...STEPS, oldIds.indexOf(ids[place])];
    const among = draft.text([...step, "among"]);
    if (oldHosts.includes(among) && !hosts.includes(among)) {
      const successor = ids[oldIds.indexOf(among)];
      if (successor && !oldIds.includes(successor)) draft.set([...step, "among"], successor);
      else {
        draft.remove([...step, "among"]);
        say("is no longer hidden among another step's screens. It is shown at its own place.");
      }
    }
    for (const { isIn, key, value, note } of CLASHES) {
      if (!isIn(draft, step) || isIn(before, old)) continue;
      if (value === undefined) draft.remove([...step, key]);
      else draft.set([...step, key], value);
      say(note);
    }
    const isAdvised = (file: DraftDocument, at: Path): boolean =>
      file.entries([...at, "items"]).some((item) => file.has([...item, "advice"]));
    if (
      isAdvised(before, old) &&
      !isAdvised(draft, step) &&
      firstAsked(before, old) !== firstAsked(draft, step)
    )
      say("lost its items' advised answers, which belonged to the question that stood first.");
    tellItemsApart(draft, step);
  }
  return notes;
}

/** An item goes by its file's name without the ending, so the later of `1.png` and `1.jpg` needs an id. */
function tellItemsApart(draft: DraftDocument, step: Path): void {
  const items = draft.entries([...step, "items"]).flatMap((item) => {
    const [id, file, condition] = ["id", "file", "condition"].map((key) => draft.text([...item, key]));
    const name = id || stemOf(file);
    return name === "" || draft.has([...item, "from"]) ? [] : { item, name, file: id ? "" : file, condition };
  });
  const seen = new Map<string, string[]>();
  for (const { item, name, file, condition } of items) {
    const earlier = seen.get(name) ?? [];
    if (!earlier.some((other) => other === condition || other === "" || condition === "")) {
      seen.set(name, [...earlier, condition]);
      continue;
    }
    // Ids are free by condition, so that one picture has one name in all of them.
    const rivals = items.filter((other) => other.condition === condition || !other.condition || !condition);
    const stem = plain(`${name.slice(0, 45)}-${file.match(/\.(\w{1,5})$/)?.[1] ?? ""}`);
    const id = freeId(
      stem || "item",
      rivals.map((other) => other.name),
    );
    draft.set([...item, "id"], id);
    (items.find((other) => other.item === item) as { name: string }).name = id;
  }
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^[-_]+|-$/g, "");
}
