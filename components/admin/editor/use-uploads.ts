import { useLayoutEffect, useRef, useState } from "react";
import type { Path } from "#lib/core/common/problem.ts";
import { isMedia } from "#lib/core/stimuli/media/is-media.ts";
import type { DraftDocument } from "#lib/core/study/editing/draft-document.ts";
import { FollowedPath } from "#lib/core/study/editing/follow-path.ts";
import type { IfTaken, Upload } from "#lib/server/assets/uploads.ts";
import { callAdmin } from "../call-admin.ts";

export type ClashAnswer = { choice: "replace" | "keep-both" | "skip"; isForAll: boolean };

/** A file whose name another has. `hasMore` if further files wait behind it. */
export type Clash = { id: number; name: string; hasMore: boolean; answer(answer: ClashAnswer): void };

export type Uploads = {
  list: Upload[];
  /** The names of the pictures and videos among them. */
  mediaNames: string[];
  /** Gives the name that is stored, or throws a message fit to show. */
  put(file: File, name: string, ifTaken: IfTaken): Promise<string>;
  remove(name: string): Promise<void>;
  /** Takes in what other editors have uploaded. If that fails, the list stays as it is. */
  refresh(): Promise<void>;
  /** Changes whenever any upload's name or content does. What is built from the draft depends on this too. */
  stamp: string;
  /** Follows parts of the draft through edits. The result stops that, and gives where they are, unless one is gone. */
  follow(paths: Path[]): () => Path[] | undefined;
  // An upload outlives its button, which goes when another part is selected. So the editor asks and tells for it.
  ask(clash: Pick<Clash, "name" | "hasMore">): Promise<ClashAnswer>;
  clash?: Clash;
  tell(messages: string[]): void;
  messages: string[];
  dismiss(): void;
};

export function useUploads({
  route,
  initial,
  file,
}: {
  route: string;
  initial: Upload[];
  file?: DraftDocument;
}): Uploads {
  const [list, setList] = useState(initial);
  const [clashes, setClashes] = useState<Clash[]>([]);
  const [messages, setMessages] = useState<string[]>([]);
  const asked = useRef(0);
  const followed = useRef(new Set<FollowedPath>());
  useLayoutEffect(() => {
    if (file) for (const each of followed.current) each.see(file);
  }, [file]);

  async function call(method: string, query: Record<string, string>, body?: File): Promise<string> {
    const path = `${route}/uploads?${new URLSearchParams(query)}`;
    const reply = await callAdmin<{ name?: string; uploads: Upload[] }>(method, path, body);
    setList(reply.uploads);
    return reply.name ?? query.name;
  }

  return {
    list,
    mediaNames: list.filter(isMedia).map(({ name }) => name),
    put: (body, name, ifTaken) => call("PUT", { name, ifTaken }, body),
    remove: async (name) => void (await call("DELETE", { name })),
    refresh: async () => void (await call("GET", {}).catch(() => {})),
    stamp: list.map(({ name, hash }) => `${hash} ${name}`).join("\n"),
    follow(paths) {
      const own = file ? paths.map((path) => new FollowedPath(file, path)) : [];
      for (const each of own) followed.current.add(each);
      return () => {
        for (const each of own) followed.current.delete(each);
        const found = own.flatMap(({ path }) => (path ? [path] : []));
        return found.length === paths.length ? found : undefined;
      };
    },
    ask: (about) =>
      new Promise((resolve) => {
        const clash: Clash = {
          ...about,
          id: ++asked.current,
          answer(answer) {
            setClashes((all) => all.filter((each) => each !== clash));
            resolve(answer);
          },
        };
        setClashes((all) => [...all, clash]);
      }),
    clash: clashes[0],
    tell: (more) => setMessages((all) => [...new Set([...all, ...more])]),
    messages,
    dismiss: () => setMessages([]),
  };
}
