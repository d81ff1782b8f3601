import { readdir, readFile } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { packageRoot } from "../host/installation.ts";
import {
  anchorOf,
  type Chapter,
  chaptersIn,
  FIRST_PAGE,
  type ManualPage,
  renderPage,
} from "./render-page.ts";

const FOLDER = join(packageRoot, "docs");

const PICTURE_TYPES = new Map([
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".webp", "image/webp"],
]);

/** Only a name that the folder lists is read, so none leads outside it. */
async function readListed(name: string): Promise<Buffer | undefined> {
  const listed = await readdir(FOLDER, { recursive: true });
  const found = listed.find((path) => path.replaceAll(sep, "/") === name);
  return found === undefined ? undefined : readFile(join(FOLDER, found));
}

export async function readManualPage(name: string): Promise<ManualPage | undefined> {
  const source = await readListed(`${name}.md`);
  return source && renderPage(source.toString());
}

export async function readContents(): Promise<Chapter[]> {
  return chaptersIn(String(await readListed(`${FIRST_PAGE}.md`)));
}

export async function readManualPicture(
  name: string,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; mediaType: string } | undefined> {
  const mediaType = PICTURE_TYPES.get(extname(name));
  const bytes = mediaType && (await readListed(`images/${name}`));
  return bytes ? { bytes: new Uint8Array(bytes), mediaType } : undefined;
}

/** The row for a key such as `steps.questions.prompt`, or else for the nearest key that holds it. */
export async function addressOfKey(key: string, questionType: string): Promise<string> {
  const anchors = (await readManualPage("study-keys"))?.anchors ?? [];
  const names = key.split(".");
  const rows = names.map((name, depth) => {
    const holder =
      names[depth - 1] === "questions" ? `Question: ${questionType}` : names.slice(0, depth).join(".");
    return `${anchorOf(holder || "Top level")}.${name}`;
  });
  const row = rows.findLast((id) => anchors.includes(id));
  return row ? `/manual/study-keys#${row}` : "/manual/study-keys";
}
