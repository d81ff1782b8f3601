import { buffer } from "node:stream/consumers";
import { UserError } from "#explainers/user-error.ts";
import { analyze } from "#lib/core/analysis/analyze.ts";
import { completionCodesOf } from "#lib/core/exchange/bundle/redact.ts";
import type { BundleFile } from "#lib/core/exchange/bundle/zip-files.ts";
import { writePreregistration } from "#lib/core/exchange/documents/write-preregistration.ts";
import { writeScreens } from "#lib/core/exchange/documents/write-screens.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import { describeMethods } from "#lib/core/report/describe-methods.ts";
import { assetUrl } from "#lib/core/stimuli/media/asset-url.ts";
import type { Version } from "#lib/core/study/version.ts";
import { readAsset } from "../assets/serve-asset.ts";
import { db } from "../db/client.ts";
import { listSamples } from "../results/list-samples.ts";
import { loadResponses } from "../results/load-responses.ts";
import { selectResults } from "../results/select-results.ts";
import { loadVersion, loadVersions } from "../versions/load-version.ts";

type Named = Pick<Version, "id" | "studyId" | "number">;

/** A browser could hardly open or print more. */
const MOST_PICTURE_BYTES = 200e6;

/** Users' text cannot match, since its quotation marks are escaped. */
const PICTURE = new RegExp(`(?<= src="| content: url\\(")${assetUrl("([0-9a-f]{64})")}(?=")`);

function findStamp(id: string): Promise<{ contentHash: string; publishedAt: Date }> {
  return db().studyVersion.findUniqueOrThrow({
    where: { id },
    select: { contentHash: true, publishedAt: true },
  });
}

export async function exportPreregistration({ id, studyId, number }: Named): Promise<string> {
  const selection = await selectResults({ studyId, version: number });
  return writePreregistration(selection, { ...(await findStamp(id)), samples: await listSamples(studyId) });
}

export async function exportMethods(selection: Selection): Promise<string> {
  return `${describeMethods(selection, analyze(await loadResponses(selection))).join("\n\n")}\n`;
}

/** One HTML file, with its pictures in it. */
export async function exportScreens(
  { id, studyId }: Named,
  { answers = false } = {},
): Promise<AsyncGenerator<string>> {
  const codes = (await loadVersions(studyId)).flatMap(({ definition }) => completionCodesOf(definition));
  // Text and hashes, in turn.
  const pieces = writeScreens(await loadVersion(id), { ...(await findStamp(id)), codes, answers }).split(
    PICTURE,
  );
  const stored = await db().asset.findMany({ where: { versions: { some: { versionId: id } } } });
  const assets = new Map(stored.map((asset) => [asset.hash, asset]));
  const assetAt = (place: number): (typeof stored)[number] | undefined =>
    place % 2 === 1 ? assets.get(pieces[place]) : undefined;
  if (pieces.reduce((sum, _, place) => sum + (assetAt(place)?.size ?? 0), 0) > MOST_PICTURE_BYTES)
    throw new UserError(
      "The file of screens is limited to 200 MB of pictures, and this version shows more.",
      "too-large",
    );
  async function* embed(): AsyncGenerator<string> {
    for (const [place, piece] of pieces.entries()) {
      const asset = assetAt(place);
      if (!asset) yield piece;
      else
        yield `data:${asset.mediaType};base64,${(await buffer(readAsset(asset.hash, 0, asset.size - 1))).toString("base64")}`;
    }
  }
  return embed();
}

/** For the zip, which is still made if the screens are over their limit. */
export async function* listDocuments({ versions }: Selection): AsyncGenerator<BundleFile> {
  for (const version of versions) {
    const path = (name: string, ending: string): string =>
      `documentation/${name}-v${version.number}.${ending}`;
    yield { path: path("preregistration", "txt"), content: await exportPreregistration(version) };
    yield await exportScreens(version).then(
      (content) => ({ path: path("screens", "html"), content }),
      (error) => {
        if (!(error instanceof UserError)) throw error;
        return { path: path("screens", "txt"), content: `${error.message}\n` };
      },
    );
  }
}
