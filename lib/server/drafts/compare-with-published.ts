import { abandonedBefore } from "#lib/core/flow/status.ts";
import { isSameExperimentAs } from "#lib/core/study/same-experiment.ts";
import type { Version } from "#lib/core/study/version.ts";
import { db } from "../db/client.ts";
import { findVersion, loadVersion, loadVersions } from "../versions/load-version.ts";
import type { DraftSnapshot } from "./draft-build.ts";

/** Of version `number`, the latest: its files that the draft has other contents for. `underWay` counts all versions. */
export type SincePublishing = { number: number; replaced: string[]; underWay: number };

/** What publishing a build would mean, after version `number`. */
export type Outlook = { number: number; isUnchanged: boolean; isPooled: boolean };

export async function readSincePublishing(
  studyId: string,
  files: DraftSnapshot["files"],
): Promise<SincePublishing | undefined> {
  const version = await findVersion({ studyId });
  if (!version) return undefined;
  const lastSeenAt = { gte: abandonedBefore(version.definition.recruitment, new Date()) };
  return {
    number: version.number,
    replaced: await findReplaced(version, files),
    underWay: await db().participant.count({
      where: { studyId, kind: "live", outcome: null, exclusionReason: null, lastSeenAt },
    }),
  };
}

async function findReplaced(version: Version, files: DraftSnapshot["files"]): Promise<string[]> {
  const { id: versionId, definition, screens, sourceFiles = [], agentFiles = [] } = version;
  const hashes = new Map([
    ...sourceFiles.map(({ name, hash }) => [name, hash] as const),
    ...agentFiles.map(({ name, sha256 }) => [name, sha256] as const),
    ...screens
      .flatMap(({ stimuli }) => stimuli)
      .flatMap((shown) =>
        "hash" in shown && shown.origin.kind === "file" ? [[shown.origin.file, shown.hash] as const] : [],
      ),
  ]);
  // Of a picture in a text, an option or a frame, a version has the name and the contents, but not side by side.
  const held = await db().versionAsset.findMany({ where: { versionId }, select: { hash: true } });
  const isHeld = new Set(held.map(({ hash }) => hash));
  const text = JSON.stringify(definition);
  const wasNamed = (name: string): boolean =>
    [JSON.stringify(name), `(${name}`, `(<${name}>`, `(${name.replaceAll(" ", "%20")}`].some((form) =>
      text.includes(form),
    );
  const replaced = files.filter(([name, { hash }]) =>
    hashes.has(name) ? hashes.get(name) !== hash : !isHeld.has(hash) && wasNamed(name),
  );
  return [...new Set(replaced.map(([name]) => name))];
}

/** `versionId` is that of a preview's build. Nothing if the study has no version yet. */
export async function readOutlook(studyId: string, versionId: string): Promise<Outlook | undefined> {
  const versions = await loadVersions(studyId);
  const last = versions.at(-1);
  if (!last) return undefined;
  const next = { ...(await loadVersion(versionId)), number: last.number + 1 };
  const [one, other] = await db().studyVersion.findMany({
    where: { id: { in: [last.id, versionId] } },
    select: { contentHash: true },
  });
  return {
    number: last.number,
    isUnchanged: one.contentHash === other?.contentHash,
    isPooled: isSameExperimentAs(next, [...versions, next])(last),
  };
}
