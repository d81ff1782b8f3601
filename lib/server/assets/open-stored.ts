import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { LRUCache } from "lru-cache";
import type { ByteSource } from "#explainers/core/byte-source.ts";
import { asFileError } from "#explainers/file-error.ts";
import { UserError } from "#explainers/user-error.ts";
import { db } from "../db/client.ts";
import { openFile } from "../host/open-file.ts";
import { readAsset } from "./serve-asset.ts";

/** By hash, since the editor checks its draft after every change. */
const copies = new LRUCache<string, ByteSource>({
  max: 16,
  ttl: 600_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** A stored file to read in pieces. It is copied to a temporary file, which has no name left by which to outlive its use. */
export async function openStored(name: string, hash: string): Promise<ByteSource> {
  const known = copies.get(hash);
  if (known) return known;
  const folder = await mkdtemp(join(tmpdir(), "xrl-agent-"));
  try {
    const { size } = await db().asset.findUniqueOrThrow({ where: { hash }, select: { size: true } });
    const path = join(folder, hash);
    await pipeline(readAsset(hash, 0, size - 1), createWriteStream(path));
    const source = openFile(path);
    copies.set(hash, source);
    return source;
  } catch (error) {
    if ((await db().upload.count({ where: { hash } })) > 0)
      throw asFileError(error, `Cannot make a working copy of ${name}`);
    throw new UserError(`${name} was deleted or replaced meanwhile. Start again.`, "conflict");
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
