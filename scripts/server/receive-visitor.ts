import type { IncomingMessage, ServerResponse } from "node:http";
import { readAddress } from "#lib/core/flow/mend-link.ts";
import { isFramed, mendLink } from "#lib/core/flow/recruiters.ts";
import type { Version } from "#lib/core/study/version.ts";
import { allowFraming } from "#lib/server/http/security-headers.ts";
import { findVersion } from "#lib/server/versions/load-version.ts";

/** For a study's page: lets it be framed if the study asks, and redirects a mangled link. Gives its version. */
export async function receiveVisitor(
  { url = "" }: IncomingMessage,
  response: ServerResponse,
): Promise<Version | undefined> {
  const address = readAddress(url);
  // If the database fails, Next tries too, and gives the proper error.
  const version = address && (await findVersion(address).catch(() => undefined));
  if (!version) return undefined;
  const { recruitment } = version.definition;
  if (isFramed(recruitment)) allowFraming(response);
  const path = `/s/${address.studyId}`;
  const given = new URLSearchParams(address.query);
  const mended = String(new URLSearchParams(mendLink(recruitment, [...given])));
  if (url.split("?")[0] === path && mended === String(given)) return version;
  // The browser keeps its token under the id in its address, so the address itself must be right.
  response
    .writeHead(307, { Location: mended ? `${path}?${mended}` : path, "Cache-Control": "no-store" })
    .end();
  return version;
}
