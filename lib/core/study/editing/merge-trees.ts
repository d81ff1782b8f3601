import { type Entry, identityOf, type Tree, writtenOf } from "./draft-tree.ts";
import { matchEntries } from "./match-entries.ts";
import { mergeOrder, withAdditions } from "./merge-order.ts";
import { nameOf, type Place, placeOf, wordsOf } from "./name-parts.ts";

export type Side = "mine" | "theirs";

/** One field that both changed. A side that removed it has no value. */
export type Clash = { name: string; mine?: string; theirs?: string };

/** Both added an entry with this id to one list. `owner` is my part that holds the list. */
export type Collision = { id: string; entry: Tree; owner: Tree; baseOwner?: Tree };

export type Referee = { settle(clash: Clash): Side; onCollision(collision: Collision): void };

/** What one value is in each file. It has no base if both added it. */
type Three<T> = { base?: T; mine: T; theirs: T };
type Row = Partial<Three<Entry>>;

/** Whichever side changed it, and mine if both did. */
function changed<T>({ base, mine, theirs }: Three<T>): T {
  return mine === base ? theirs : mine;
}

/** Comments never clash: each side's new lines stay. */
export function mergeComments(sides: Three<string | null | undefined>): string | undefined {
  const [base, mine, theirs] = [sides.base, sides.mine, sides.theirs].map((text) => text ?? "");
  if (mine === base || theirs === base) return changed({ base, mine, theirs }) || undefined;
  const [old, own, other] = [base, mine, theirs].map((text) => (text ? text.split("\n") : []));
  const kept = other.filter((line) => own.includes(line) || !old.includes(line));
  const added = own.filter((line) => !old.includes(line) && !other.includes(line));
  return [...kept, ...added].join("\n") || undefined;
}

/** The result is for writing: its `value` and `written` are not worked out again. */
export function mergeTrees(
  sides: Three<Tree>,
  referee: Referee,
  place: Place = { names: [] },
  owner = sides,
): Tree {
  const { base, mine, theirs } = sides;
  if (mine.written === theirs.written || theirs.written === base?.written) return mine;
  if (mine.written === base?.written) return theirs;
  const each = <K extends keyof Tree>(key: K): Three<Tree[K] | undefined> => ({
    base: base?.[key],
    mine: mine[key],
    theirs: theirs[key],
  });
  const notes = {
    above: mergeComments(each("above")),
    beside: mergeComments(each("beside")),
    isSpaced: changed(each("isSpaced")),
    anchor: changed(each("anchor")),
    alias: mine.alias === theirs.alias ? mine.alias : undefined,
  };
  if (mine.kind === theirs.kind && mine.kind !== "text") {
    // An alias follows its anchor, where any clash is shown once.
    const judge = notes.alias ? { settle: (): Side => "mine", onCollision: () => {} } : referee;
    const alike = { mine, theirs, base: base?.kind === mine.kind ? base : undefined };
    return { ...mine, ...notes, entries: mergeEntries(alike, judge, place, owner) };
  }
  if (mine.value === theirs.value || theirs.value === base?.value) return { ...mine, ...notes };
  if (mine.value === base?.value) return { ...theirs, ...notes };
  if (notes.alias) return { ...mine, ...notes };
  const side = referee.settle({ name: nameOf(place), mine: wordsOf(mine), theirs: wordsOf(theirs) });
  return { ...sides[side], ...notes };
}

/** A row for each entry, holding what it is in each file; and each file's rows in its own order. */
function alignEntries({ base, mine, theirs }: Three<Tree>): Required<Three<Row[]>> {
  const old = base?.entries ?? [];
  const [inMine, inTheirs] = [mine, theirs].map(({ entries }) => matchEntries(old, entries));
  const rows = old.map(
    (entry): Row => ({ base: entry, mine: inMine.get(entry), theirs: inTheirs.get(entry) }),
  );
  const [myRows, theirRows] = (["mine", "theirs"] as const).map(
    (side) => new Map(rows.map((row) => [row[side], row])),
  );
  // The same key, or the very same entry, added by both is one addition.
  const markOf = ({ key, tree }: Entry): string => key?.text ?? tree.value;
  const added = new Map<string, Row[]>();
  const theirOrder = theirs.entries.map((entry) => {
    const row = theirRows.get(entry) ?? { theirs: entry };
    if (!row.base && !added.get(markOf(entry))?.push(row)) added.set(markOf(entry), [row]);
    return row;
  });
  const myOrder = mine.entries.map(
    (entry) => myRows.get(entry) ?? Object.assign(added.get(markOf(entry))?.shift() ?? {}, { mine: entry }),
  );
  return { base: rows, mine: myOrder, theirs: theirOrder };
}

function mergeEntries(sides: Three<Tree>, referee: Referee, place: Place, owner: Three<Tree>): Entry[] {
  const rows = alignEntries(sides);
  const indexes = new Map(
    [rows.theirs, rows.mine].flatMap((side) => side.map((row, index) => [row, index] as const)),
  );
  const placeOfRow = (row: Row): Place =>
    placeOf(place, (row.mine ?? row.theirs) as Entry, indexes.get(row) as number);
  const isShared = ({ base, mine, theirs }: Row): boolean => Boolean(base && mine && theirs);

  function orderOfShared(): Row[] {
    const [base, mine, theirs] = [rows.base, rows.mine, rows.theirs].map((side) => side.filter(isShared));
    const order = mergeOrder(base, mine, theirs);
    if (order || sides.mine.kind === "map") return order ?? mine;
    const list = (side: Row[]): string =>
      side.map((row) => row.mine?.tree.text || placeOfRow(row).names.at(-1)).join("\n");
    const clash = { name: `${nameOf(place)} › Order`, mine: list(mine), theirs: list(theirs) };
    return { mine, theirs }[referee.settle(clash)];
  }

  function mergeRow(row: Row): Entry[] {
    const { base, mine, theirs } = row;
    if (mine && theirs) {
      const inner = placeOfRow(row);
      const key =
        mine.key &&
        theirs.key &&
        mergeTrees({ base: base?.key, mine: mine.key, theirs: theirs.key }, referee, {
          names: [...inner.names, "Name"],
        });
      const trees = { base: base?.tree, mine: mine.tree, theirs: theirs.tree };
      return [{ key, tree: mergeTrees(trees, referee, inner, sides) }];
    }
    const only = (mine ?? theirs) as Entry;
    if (!base) return [only];
    // What an alias stands for may change while the entry itself does not.
    const isSameAlias =
      only.tree.alias &&
      (["alias", "above", "beside"] as const).every((key) => only.tree[key] === base.tree[key]);
    if (isSameAlias || writtenOf(only) === writtenOf(base)) return [];
    const keeper = mine ? "mine" : "theirs";
    return referee.settle({ name: nameOf(placeOfRow(row)), [keeper]: wordsOf(only.tree) }) === keeper
      ? [only]
      : [];
  }

  if (sides.mine.kind === "list") {
    const newId = (row: Row, side: Side): string | undefined => {
      const id = row[side] && identityOf(row[side]);
      return row.base && identityOf(row.base) === id ? undefined : id;
    };
    const theirIds = new Map(rows.theirs.map((row) => [newId(row, "theirs"), row]));
    const oldIds = new Set(sides.base?.entries.map(identityOf));
    for (const row of rows.mine) {
      const id = newId(row, "mine");
      if (id && row.mine && !oldIds.has(id) && (theirIds.get(id) ?? row) !== row)
        referee.onCollision({ id, entry: row.mine.tree, owner: owner.mine, baseOwner: owner.base });
    }
  }
  const isOld = (row: Row): boolean => row.base !== undefined;
  return withAdditions(withAdditions(orderOfShared(), rows.theirs, isOld), rows.mine, isOld).flatMap(
    mergeRow,
  );
}
