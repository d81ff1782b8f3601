import { useEffect, useMemo, useState } from "react";
import { TEXT_TYPE } from "#lib/core/stimuli/media/text-file.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { type FileContent, withContents } from "#lib/core/study/editing/file-contents.ts";
import type { Upload } from "#lib/server/assets/uploads.ts";
import { callAdmin } from "../call-admin.ts";

export type Contents = {
  list: FileContent[];
  /** The draft with what its files hold, if there are any. */
  whole?: DraftDocument;
  /** Asks the server now. If that fails, the form offers less, and the check tells of the failure. */
  read(): Promise<FileContent[]>;
};

function ask(route: string): Promise<FileContent[]> {
  return callAdmin<FileContent[]>("POST", `${route}/contents`, {}).catch(() => []);
}

/** What the uploaded tables and questionnaires hold. It is read again when one of them changes. */
export function useContents(route: string, source: string, uploads: Upload[]): Contents {
  const [list, setList] = useState<FileContent[]>([]);
  const texts = JSON.stringify(uploads.filter(({ mediaType }) => mediaType === TEXT_TYPE));
  useEffect(() => {
    let isWanted = true;
    if (texts === "[]") setList([]);
    else ask(route).then((found) => isWanted && setList(found));
    return () => {
      isWanted = false;
    };
  }, [route, texts]);
  const whole = useMemo(() => (list.length > 0 ? withContents(source, list) : undefined), [source, list]);
  return { list, whole, read: () => ask(route) };
}
