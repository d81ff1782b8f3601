import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { unpack } from "./ask.ts";

export const RELEASES_FOLDER = fileURLToPath(new URL("../fixtures/releases", import.meta.url));
export const CHECKSUMS = "SHA256SUMS";

export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** As `sha256sum` prints it. */
export function listChecksums(folder) {
  return readdirSync(folder)
    .filter((name) => name !== CHECKSUMS)
    .sort()
    .map((name) => `${sha256(readFileSync(join(folder, name)))}  ${name}\n`)
    .join("");
}

export function writeFiles(folder, files) {
  for (const [name, body] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), unpack(body));
  }
}

/** What `npm run keep-samples` kept of each release. */
export const RELEASES = readdirSync(RELEASES_FOLDER).map((version) => {
  const folder = join(RELEASES_FOLDER, version);
  const unzip = (name) => gunzipSync(readFileSync(join(folder, `${name}.gz`)));
  return { version, folder, unzip, read: (name) => JSON.parse(unzip(`${name}.json`)) };
});
