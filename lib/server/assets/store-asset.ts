import { type ByteSource, sourceOfBytes } from "#explainers/core/byte-source.ts";
import { UserError } from "#explainers/user-error.ts";
import type { Asset } from "#lib/core/stimuli/media/asset.ts";
import { CHUNK_BYTES, listChunks } from "../db/chunks.ts";
import { db, type Transaction, writeTransaction } from "../db/client.ts";
import { inTurns } from "../db/in-turns.ts";

// An asset that nothing uses may lack chunks, being stored or deleted in turns. One that is used has them all.

const CHUNKS_A_TURN = 4;
const UNUSED = { versions: { none: {} }, uploads: { none: {} } };

type Whole = Asset & { source: ByteSource };

function withContent(asset: Asset): Whole[] {
  const source = asset.bytes ? sourceOfBytes(asset.bytes) : asset.source;
  return source ? [{ ...asset, source }] : [];
}

/** Call it in the transaction that starts to use the asset. It adds whatever is missing. */
export async function storeAsset(tx: Transaction, asset: Asset): Promise<void> {
  const { hash } = asset;
  const [whole] = withContent(asset);
  if (whole) return addChunks(tx, whole, listChunks(whole.source.size));
  const stored = await tx.asset.findUnique({ where: { hash }, select: { size: true } });
  if (!stored || (await tx.assetChunk.count({ where: { hash } })) < listChunks(stored.size).length)
    throw new UserError("An upload was deleted or replaced meanwhile. Start again.", "conflict");
}

/** Stores large assets in turns, so that `storeAsset` finds little left to do while it holds the write lock. */
export async function storeAhead(assets: Asset[]): Promise<void> {
  const whole = assets.flatMap(withContent);
  if (whole.reduce((sum, { source }) => sum + source.size, 0) <= CHUNKS_A_TURN * CHUNK_BYTES) return;
  const chunks = whole.flatMap((asset) => listChunks(asset.source.size).map((index) => ({ asset, index })));
  await inTurns(chunks, CHUNKS_A_TURN, (batch) =>
    writeTransaction(async (tx) => {
      for (const { asset, index } of batch) await addChunks(tx, asset, [index]);
    }),
  );
}

async function addChunks(
  tx: Transaction,
  { hash, mediaType, width, height, source }: Whole,
  indices: number[],
): Promise<void> {
  const stored = await tx.assetChunk.findMany({
    where: { hash, index: { gte: indices[0], lte: indices.at(-1) } },
    select: { index: true },
  });
  if (stored.length === 0 && (await tx.asset.count({ where: { hash } })) === 0)
    await tx.asset.create({ data: { hash, mediaType, width, height, size: source.size } });
  const present = new Set(stored.map(({ index }) => index));
  for (const index of indices) {
    if (present.has(index)) continue;
    await tx.assetChunk.create({
      data: { hash, index, bytes: new Uint8Array(source.read(index * CHUNK_BYTES, CHUNK_BYTES)) },
      select: { index: true },
    });
  }
}

/** Call it after the transaction that drops a version, an upload or a study. */
export async function deleteUnusedAssets(): Promise<void> {
  const unused = await db().asset.findMany({ where: UNUSED, select: { hash: true, size: true } });
  const chunks = unused.flatMap(({ hash, size }) => listChunks(size).map((index) => ({ hash, index })));
  await inTurns(chunks, CHUNKS_A_TURN, (batch) =>
    writeTransaction(async (tx) => {
      await tx.assetChunk.deleteMany({ where: { OR: batch, asset: UNUSED } });
      const hashes = batch.map(({ hash }) => hash);
      await tx.asset.deleteMany({ where: { hash: { in: hashes }, chunks: { none: {} }, ...UNUSED } });
    }),
  );
}
