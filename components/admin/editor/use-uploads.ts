import { useState } from "react";
import { isMedia } from "#lib/core/stimuli/media/is-media.ts";
import type { Upload } from "#lib/server/assets/uploads.ts";
import { callAdmin } from "../call-admin.ts";

export type Uploads = {
  list: Upload[];
  /** The names of the pictures and videos among them. */
  mediaNames: string[];
  /** Gives the name that is stored, or throws a message fit to show. */
  put(file: File, name: string): Promise<string>;
  remove(name: string): Promise<void>;
  /** Takes in what other editors have uploaded. If that fails, the list stays as it is. */
  refresh(): Promise<void>;
  /** Changes whenever any upload's name or content does. What is built from the draft depends on this too. */
  stamp: string;
};

export function useUploads({ route, initial }: { route: string; initial: Upload[] }): Uploads {
  const [list, setList] = useState(initial);

  async function call(method: string, name: string, file?: File): Promise<string> {
    const path = `${route}/uploads?${new URLSearchParams({ name })}`;
    const reply = await callAdmin<{ name?: string; uploads: Upload[] }>(method, path, file);
    setList(reply.uploads);
    return reply.name ?? name;
  }

  return {
    list,
    mediaNames: list.filter(isMedia).map(({ name }) => name),
    put: (file, name) => call("PUT", name, file),
    remove: async (name) => void (await call("DELETE", name)),
    refresh: () =>
      callAdmin<{ uploads: Upload[] }>("GET", `${route}/uploads`).then(
        (reply) => setList(reply.uploads),
        () => {},
      ),
    stamp: list.map(({ name, hash }) => `${hash} ${name}`).join("\n"),
  };
}
