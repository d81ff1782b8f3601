import { crc32, inflateRawSync } from "node:zlib";
import { type Entry, fromRandomAccessReaderPromise, RandomAccessReader } from "yauzl";
import type { ByteSource } from "../../core/byte-source.ts";
import { UserError } from "../../user-error.ts";

const MOST_PIECES = 200_000;
const LOCAL_HEADER_BYTES = 30;
const [STORED, DEFLATED] = [0, 8];

type Place = Pick<
  Entry,
  "compressedSize" | "uncompressedSize" | "compressionMethod" | "crc32" | "relativeOffsetOfLocalHeader"
>;

export type Pieces = {
  /** As the zip states it, which is all that `unpack` will ever give. */
  sizeOf(name: string): number | undefined;
  /** Nothing if the piece is damaged. */
  unpack(name: string): Uint8Array | undefined;
};

class SourceReader extends RandomAccessReader {
  readonly #source: ByteSource;

  constructor(source: ByteSource) {
    super();
    this.#source = source;
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    start: number,
    done: (error: Error | null) => void,
  ): void {
    const bytes = this.#source.read(start, length);
    into.set(bytes, offset);
    queueMicrotask(() => done(bytes.length < length ? new Error("The file ends early.") : null));
  }
}

async function listPlaces(source: ByteSource): Promise<Map<string, Place>> {
  const zip = await fromRandomAccessReaderPromise(new SourceReader(source), source.size);
  if (zip.entryCount > MOST_PIECES)
    throw new UserError(`It is over the limit of ${MOST_PIECES.toLocaleString("en")} pieces.`, "too-large");
  const places = new Map<string, Place>();
  for await (const entry of zip.eachEntry()) {
    const { compressedSize, uncompressedSize, compressionMethod, crc32, relativeOffsetOfLocalHeader } = entry;
    if (entry.isEncrypted() || ![STORED, DEFLATED].includes(compressionMethod))
      throw new UserError("It was zipped again with a password, or by another method than deflate.");
    places.set(entry.fileName, {
      compressedSize,
      uncompressedSize,
      compressionMethod,
      crc32,
      relativeOffsetOfLocalHeader,
    });
  }
  return places;
}

/** yauzl unpacks only as a stream, for which a method cannot wait. */
function unpack(source: ByteSource, place: Place): Uint8Array | undefined {
  const { relativeOffsetOfLocalHeader: start, compressedSize, uncompressedSize } = place;
  try {
    const header = Buffer.from(source.read(start, LOCAL_HEADER_BYTES));
    const namesLength = header.readUInt16LE(26) + header.readUInt16LE(28);
    const packed = source.read(start + LOCAL_HEADER_BYTES + namesLength, compressedSize);
    const size = Math.max(64, uncompressedSize + 1);
    const bytes =
      place.compressionMethod === STORED
        ? Uint8Array.from(packed)
        : inflateRawSync(packed, { maxOutputLength: size, chunkSize: size });
    return bytes.length === uncompressedSize && crc32(bytes) === place.crc32 ? bytes : undefined;
  } catch (error) {
    if (error instanceof UserError) throw error;
    return undefined;
  }
}

export async function openPieces(source: ByteSource): Promise<Pieces> {
  if (source.size === 0) throw new UserError("It is empty.");
  if (new TextDecoder().decode(source.read(0, 2)) !== "PK")
    throw new UserError(
      "It is no recording. Make one with xrl_study.record. If xrl_study.tabulate wrote it, give it as a model.",
    );
  const places = await listPlaces(source).catch((error) => {
    throw error instanceof UserError
      ? error
      : new UserError("It is cut short or damaged. Copy or record it again.");
  });
  return {
    sizeOf: (name) => places.get(name)?.uncompressedSize,
    unpack: (name) => unpack(source, places.get(name) as Place),
  };
}
