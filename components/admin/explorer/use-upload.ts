import { useRef } from "react";
import type { FileRole } from "#lib/server/explorer/request.ts";
import { callAdmin } from "../call-admin.ts";

/** Gives the file's id on the server. */
export type Upload = (role: FileRole, file: File) => Promise<string>;

/** A file goes up once, however often the options change. */
export function useUpload(limits: Record<FileRole, number>): Upload {
  const sent = useRef(new WeakMap<File, Promise<{ id: string }>>());
  return async (role, file) => {
    if (file.size > limits[role])
      throw new Error(`${file.name} is over the limit of ${limits[role] / 1e6} MB.`);
    // A browser will not read a file that has changed since it was chosen.
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new Error(`${file.name} has changed or moved since you chose it. Choose it again.`);
      });
    const path = `/admin/explorer/files?${new URLSearchParams({ role, name: file.name })}`;
    const sending = sent.current.get(file) ?? callAdmin<{ id: string }>("PUT", path, file);
    sent.current.set(file, sending);
    sending.catch(() => sent.current.delete(file));
    return (await sending).id;
  };
}
