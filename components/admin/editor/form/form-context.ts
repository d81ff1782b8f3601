import { createContext, useContext } from "react";
import { toDotPath } from "zod/v4/core";
import type { Path, Problem } from "#lib/core/common/problem.ts";
import { TEXT_TYPE, type TextKind, textKindOf } from "#lib/core/stimuli/media/text-file.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { idsOf } from "#lib/core/study/editing/edit-conditions.ts";
import type { Edit } from "#lib/core/study/editing/edit-draft.ts";
import { editAndSettle, type Settled } from "#lib/core/study/editing/settle.ts";
import type { Offers } from "#lib/server/explorer/read-offers.ts";
import type { Contents } from "../use-contents.ts";
import type { Draft } from "../use-draft.ts";
import type { Uploads } from "../use-uploads.ts";

type Shared = Pick<Draft, "source" | "change"> & {
  file: DraftDocument;
  problems: Problem[];
  /** The folds around its field open. */
  sought?: Problem;
  uploads: Uploads;
  offers: Offers;
  contents: Contents;
  /** Every part and fold is drawn, in place. */
  isUnfolded?: boolean;
};

export const FormContext = createContext<Shared | undefined>(undefined);

/** An edit's outcome, and the source from `before` it. */
export type Told = Settled & { before: string };

export const TellContext = createContext<(told: Told) => void>(() => {});

export function isUnder({ key }: Problem, start: string): boolean {
  return key.startsWith(start) && /^$|^[.[]/.test(key.slice(start.length));
}

export function policiesOf({ policies }: Offers, game: string): string[] {
  return Object.hasOwn(policies, game.toLowerCase()) ? policies[game.toLowerCase()] : [];
}

/** All that an item's `policy` can be. One that names its own `game` can have no agent of the study's. */
export function playersOf(file: DraftDocument, offers: Offers, game = ""): string[] {
  const own = game ? [] : idsOf(file, ["agents"]);
  return [...new Set([...own, ...policiesOf(offers, game || file.text(["game"]))])];
}

export function textUploads({ list }: Uploads, kind: TextKind): string[] {
  return list
    .filter(({ name, mediaType }) => mediaType === TEXT_TYPE && textKindOf(name) === kind)
    .map(({ name }) => name);
}

/** In an item that stands for a table's rows, any value may be a `{column}`, so none can be picked from a list. */
export function isFromTable(file: DraftDocument, path: Path): boolean {
  return path[2] === "items" && file.has([...path.slice(0, 4), "from"]);
}

/** `whole` is the file with its questionnaires and tables read in: choices come from it. */
export function useForm(): Shared & {
  whole: DraftDocument;
  tell(told: Told): void;
  edit(edit: Edit): void;
  problemsUnder(...paths: Path[]): Problem[];
} {
  const shared = useContext(FormContext) as Shared;
  const tell = useContext(TellContext);
  return {
    ...shared,
    whole: shared.contents.whole ?? shared.file,
    tell,
    edit(edit) {
      const before = shared.source;
      const settled = editAndSettle(before, edit);
      // An edit that waited for an upload finds a later source.
      shared.change((now) => (now === before ? settled : editAndSettle(now, edit)).source, "begun");
      tell({ ...settled, before });
    },
    problemsUnder(...paths) {
      const keys = paths.map((path) => toDotPath(path));
      return shared.problems.filter((problem) => keys.some((key) => isUnder(problem, key)));
    },
  };
}
