// One line of JSON, and then the bytes of each file that it lists.
import { sha256 } from "#lib/core/common/sha256.ts";
import type { Drawing } from "#lib/core/stimuli/explanation/drawing-request.ts";
import type { Asset } from "#lib/core/stimuli/media/asset.ts";
import { DRAWINGS_TYPE } from "#lib/core/stimuli/media/drawings-type.ts";
import type { FileFacts } from "#lib/core/study/cues/measure-file.ts";

const FORMAT = "xrl-drawings/1";
const MOST_BYTES = 64 * 2 ** 20;

/** By key. `facts` are what the audit measured in pictures and videos. */
export type Kept = { drawings: Map<string, Drawing>; facts: Map<string, FileFacts> };

type Listed = Pick<Asset, "hash" | "mediaType" | "width" | "height"> & { size: number };

type Header = {
  format: string;
  program: string;
  drawings: { key: string; drawn: Drawing["drawn"]; hashes: string[] }[];
  files: Listed[];
  facts: [string, FileFacts][];
};

/** Those that would take it over `mostBytes` are left out, and so drawn again. Nothing if it would be empty. */
export function packDrawings(
  { drawings, facts }: Kept,
  { program, mostBytes = MOST_BYTES }: { program: string; mostBytes?: number },
): Asset | undefined {
  const header: Header = { format: FORMAT, program, drawings: [], files: [], facts: [] };
  const contents = new Map<string, Uint8Array>();
  const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value)) + 1;
  let room = mostBytes - sizeOf(header);
  for (const [key, { drawn, assets }] of drawings) {
    const entry = { key, drawn, hashes: assets.map(({ hash }) => hash) };
    const added = assets.filter(({ hash }) => !contents.has(hash));
    const listed = added.map(({ hash, mediaType, width, height, bytes }) => ({
      hash,
      mediaType,
      width,
      height,
      size: bytes?.length ?? 0,
    }));
    const size = listed.reduce((sum, file) => sum + file.size + sizeOf(file), sizeOf(entry));
    if (size > room) continue;
    room -= size;
    header.drawings.push(entry);
    header.files.push(...listed);
    for (const { hash, bytes } of added) contents.set(hash, bytes as Uint8Array);
  }
  for (const entry of facts) {
    room -= sizeOf(entry);
    if (room >= 0) header.facts.push(entry);
  }
  if (header.drawings.length + header.facts.length === 0) return undefined;
  const bytes = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...contents.values()]);
  return { hash: sha256(bytes), mediaType: DRAWINGS_TYPE, bytes };
}

/** Nothing if it is damaged, or another program made it. */
export function unpackDrawings(
  { hash, bytes }: { hash: string; bytes: Buffer },
  program: string,
): Kept | undefined {
  const opening = JSON.stringify({ format: FORMAT, program }).slice(0, -1);
  if (bytes.toString("utf8", 0, opening.length) !== opening || sha256(bytes) !== hash) return undefined;
  let end = bytes.indexOf("\n") + 1;
  const { drawings, files, facts }: Header = JSON.parse(bytes.toString("utf8", 0, end));
  const assets = new Map<string, Asset>();
  for (const { size, ...file } of files) {
    assets.set(file.hash, { ...file, bytes: bytes.subarray(end, end + size) });
    end += size;
  }
  const assetsOf = (hashes: string[]): Asset[] => hashes.map((each) => assets.get(each) as Asset);
  return {
    drawings: new Map(drawings.map(({ key, drawn, hashes }) => [key, { drawn, assets: assetsOf(hashes) }])),
    facts: new Map(facts),
  };
}
