import { useRef } from "react";
import type { FileRole } from "#lib/server/explorer/request.ts";
import { callAdmin } from "../call-admin.ts";

/** On the researcher's disk, or since a reload only on the server. */
export type ChosenFile = File | { id: string; name: string };

/** Gives the file's id on the server. */
export type Upload = (role: FileRole, file: ChosenFile) => Promise<string>;

/** FNV-1a. The browser's own digests are missing on a site without HTTPS. */
async function checksumOf(file: File): Promise<number> {
  const reader = file.stream().getReader();
  let sum = 0x811c9dc5;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    for (const byte of piece.value) sum = Math.imul(sum ^ byte, 0x01000193);
  }
  return sum;
}

/** A file goes up once, however often the options change. */
export function useUpload(limits: Record<FileRole, number>): Upload {
  const sent = useRef(new WeakMap<File, { checksum: number; sending: Promise<{ id: string }> }>());
  return async (role, file) => {
    if ("id" in file) return file.id;
    if (file.size > limits[role])
      throw new Error(`${file.name} is over the limit of ${limits[role] / 1e6} MB.`);
    // Chromium will not read a file that has changed since it was chosen. Other browsers may read the new contents.
    const checksum = await checksumOf(file).catch(() => undefined);
    const earlier = sent.current.get(file);
    if (checksum === undefined || (earlier && earlier.checksum !== checksum))
      throw new Error(`${file.name} has changed or moved since you chose it. Choose it again.`);
    const path = `/admin/explorer/files?${new URLSearchParams({ role, name: file.name })}`;
    const sending = earlier?.sending ?? callAdmin<{ id: string }>("PUT", path, file);
    sent.current.set(file, { checksum, sending });
    sending.catch(() => sent.current.delete(file));
    return (await sending).id;
  };
}
