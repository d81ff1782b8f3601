import { randomUUID } from "node:crypto";
import { UserError } from "#explainers/user-error.ts";
import { CHUNK_BYTES, chunkOf, listChunks } from "../../db/chunks.ts";
import { db } from "../../db/client.ts";
import { inTurns } from "../../db/in-turns.ts";
import { giveWay } from "../../host/give-way.ts";
import type { TaskFiles } from "../task.ts";

const KEPT_EACH = 6;

const GONE = "The uploaded file is no longer kept. Choose it again.";

// SQLite works on this thread, so each of these goes a chunk at a time and lets participants' requests in between.

export async function storeJobFile({
  userId,
  name,
  bytes,
}: {
  userId: string;
  name: string;
  bytes: Uint8Array;
}): Promise<string> {
  const surplus = await db().jobFile.findMany({
    where: { userId },
    orderBy: { createdAt: "desc" },
    skip: KEPT_EACH - 1,
    select: { id: true },
  });
  for (const { id } of surplus) await deleteJobFile(id);

  const fileId = randomUUID();
  await db().jobFile.create({ data: { id: fileId, userId, name } });
  await inTurns(listChunks(bytes.length), 1, ([index]) =>
    db().jobFileChunk.create({
      data: { fileId, index, bytes: chunkOf(bytes, index) },
      select: { index: true },
    }),
  );
  return fileId;
}

export async function deleteJobFile(fileId: string): Promise<void> {
  const chunks = await db().jobFileChunk.findMany({ where: { fileId }, select: { index: true } });
  await inTurns(chunks, 1, ([{ index }]) => db().jobFileChunk.deleteMany({ where: { fileId, index } }));
  await db().jobFile.deleteMany({ where: { id: fileId } });
}

export async function requireOwnJobFiles({ userId, ids }: { userId: string; ids: string[] }): Promise<void> {
  if ((await db().jobFile.count({ where: { userId, id: { in: ids } } })) < new Set(ids).size)
    throw new UserError(GONE, "not-found");
}

export async function readJobFiles(ids: string[]): Promise<TaskFiles> {
  const files: TaskFiles = {};
  for (const fileId of ids) {
    const file = await db().jobFile.findUnique({
      where: { id: fileId },
      select: { name: true, _count: true },
    });
    if (!file) throw new UserError(GONE);
    // Filled in place, since joining chunks takes twice the room.
    const bytes = Buffer.alloc(file._count.chunks * CHUNK_BYTES);
    let size = 0;
    for (let index = 0; index < file._count.chunks; index++) {
      const chunk = await db().jobFileChunk.findUnique({ where: { fileId_index: { fileId, index } } });
      if (!chunk) throw new UserError(GONE);
      bytes.set(chunk.bytes, size);
      size += chunk.bytes.length;
      await giveWay();
    }
    files[fileId] = { name: file.name, bytes: bytes.subarray(0, size) };
  }
  return files;
}
