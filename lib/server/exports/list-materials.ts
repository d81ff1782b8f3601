import { UserError } from "#explainers/user-error.ts";
import { completionCodesOf, redactStudyFile } from "#lib/core/exchange/bundle/redact.ts";
import type { BundleFile } from "#lib/core/exchange/bundle/zip-files.ts";
import type { Selection } from "#lib/core/records/selection.ts";
import { DRAWINGS_TYPE } from "#lib/core/stimuli/media/drawings-type.ts";
import { fileKey } from "#lib/core/stimuli/media/file-name.ts";
import { TEXT_TYPE } from "#lib/core/stimuli/media/text-file.ts";
import type { Media } from "#lib/core/stimuli/media/view.ts";
import { clipsOf, estimatedIn, mediaOf, readableOf, type Stimulus } from "#lib/core/stimuli/registry.ts";
import { DRAFT_NUMBER, type Version } from "#lib/core/study/version.ts";
import { readAsset } from "../assets/serve-asset.ts";
import { db } from "../db/client.ts";
import { loadVersion } from "../versions/load-version.ts";

/** A plain zip holds 4 GB and 65,535 files. */
const MOST_BYTES = 3e9;
const MOST_FILES = 60_000;

/** `versions` is for the manifest. */
export type Materials = { files: BundleFile[]; versions: object[] };

function pathOf({ hash, mediaType }: Pick<Media, "hash" | "mediaType">): string {
  return `materials/stimuli/${hash}.${mediaType.split(/[/+]/)[1].replace("jpeg", "jpg")}`;
}

/** Under the names that the study file gives, less their folders, which may lead anywhere. Namesakes are numbered. */
function placeSourceFiles({
  number,
  sourceFiles = [],
}: Version): { name: string; hash: string; file: string }[] {
  const plain = sourceFiles.map(({ name }) => fileKey(name).replace(/[^\p{L}\p{N}._-]+/gu, "-"));
  const areDistinct = new Set(plain).size === plain.length;
  return sourceFiles.map((source, index) => ({
    ...source,
    file: `materials/files-v${number}/${areDistinct ? "" : `${index + 1}-`}${plain[index]}`,
  }));
}

/** Each version's study file, the files that it read in, and every picture and video that it showed. */
export async function listMaterials({ studyId, versions }: Selection): Promise<Materials> {
  const ids = versions.map(({ id }) => id);
  const assets = await db().asset.findMany({
    where: { versions: { some: { versionId: { in: ids } } }, mediaType: { not: DRAWINGS_TYPE } },
    orderBy: { hash: "asc" },
  });
  if (assets.length > MOST_FILES || assets.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) {
    throw new UserError(
      "A zip is limited to 3 GB and 60,000 files of stimuli, and these versions have more.",
      "too-large",
    );
  }
  const stored = await db().studyVersion.findMany({
    where: { studyId, number: { not: DRAFT_NUMBER } },
    omit: { content: true },
  });
  const codes: string[] = [];
  for (const { id } of stored) codes.push(...completionCodesOf((await loadVersion(id)).definition));

  const materials: Materials = { files: [], versions: [] };
  const describe = (stimulus: Stimulus): object => {
    const [first, ...others] = mediaOf(stimulus);
    const clips = clipsOf(stimulus);
    const { panels, legend } = readableOf(stimulus);
    const estimated = estimatedIn(stimulus);
    return {
      name: stimulus.name,
      file: first && pathOf(first),
      laterFrames: others.length > 0 && !clips ? others.map(pathOf) : undefined,
      animation: clips && { ...clips, sheets: clips.sheets.map(pathOf) },
      panels: panels && { ...panels, sheet: panels.sheet && pathOf(panels.sheet) },
      legend: legend?.map((entry) => ({ file: pathOf(entry), caption: entry.caption })),
      estimated: estimated.length > 0 ? estimated : undefined,
      alt: first?.alt,
      html: "html" in stimulus ? stimulus.html : undefined,
      origin: stimulus.origin,
    };
  };
  for (const version of versions) {
    const { id, number, definition, screens, legend } = version;
    const { source, contentHash, publishedAt } = stored.filter((row) => row.id === id)[0];
    const studyFile = `materials/study-v${number}.yaml`;
    materials.files.push({ path: studyFile, content: redactStudyFile(source, definition, codes) });
    const sourceFiles = placeSourceFiles(version);
    for (const { hash, file } of sourceFiles) {
      const { size } = assets.filter((asset) => asset.hash === hash)[0];
      materials.files.push({ path: file, content: readAsset(hash, 0, size - 1) });
    }
    materials.versions.push({
      number,
      publishedAt,
      contentHash,
      seed: definition.seed,
      studyFile,
      sourceFiles,
      agentFiles: version.agentFiles,
      audit: version.audit ?? null,
      legend: legend.map(describe),
      screens: screens.map(
        ({ item, stage, factors, step, condition, purpose, stimuli, html, questions }) => ({
          item,
          stage,
          factors,
          step,
          condition,
          purpose,
          stimuli: stimuli.map(describe),
          picturesInText: assets.filter(({ hash }) => html.includes(hash)).map(pathOf),
          questions: questions.map(({ id: measure, prompt, expected, basis, credit }) => ({
            measure,
            prompt,
            expected,
            basis,
            credit,
          })),
        }),
      ),
    });
  }
  for (const asset of assets.filter(({ mediaType }) => mediaType !== TEXT_TYPE))
    materials.files.push({ path: pathOf(asset), content: readAsset(asset.hash, 0, asset.size - 1) });
  return materials;
}
