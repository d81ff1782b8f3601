import { DEFAULT_STRINGS } from "#lib/core/common/strings.ts";
import type { Wording } from "#lib/core/flow/protocol.ts";
import { idParameterOf } from "#lib/core/flow/recruiters.ts";
import { wordingOf } from "#lib/core/flow/views.ts";
import { DRAFT_NUMBER, type Version } from "#lib/core/study/version.ts";
import { db } from "../db/client.ts";
import { findVersion } from "../versions/load-version.ts";

export type FrontPage = { wording: Wording; idParameter?: string };

/** All that the page holds before its first request; nothing if there is no such study to take or preview. */
export async function findFrontPage(studyId: string, current?: Version): Promise<FrontPage | undefined> {
  const version = current ?? (await findVersion({ studyId }));
  if (version)
    return { wording: wordingOf(version), idParameter: idParameterOf(version.definition.recruitment) };
  // A draft's preview comes to the same link, with a token that only the browser sees. Others learn nothing of the draft.
  if ((await db().studyVersion.count({ where: { studyId, number: DRAFT_NUMBER } })) === 0) return undefined;
  return { wording: { title: "Study", language: "en", direction: "ltr", strings: DEFAULT_STRINGS } };
}
