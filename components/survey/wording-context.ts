import { type Context, createContext, useContext } from "react";
import type { Wording } from "#lib/participation/protocol.ts";
import type { Strings } from "#lib/study/file/strings.ts";

export const WordingContext: Context<Wording> = createContext({} as Wording);

export function useStrings(): Strings {
  return useContext(WordingContext).strings;
}
