import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { packageRoot } from "../host/installation.ts";

/** Compiled, these name what they import from `chunks/`, such as weights, by a hash of its contents. */
const DRAWING_CODE = ["explainers", "lib/core"];

/** Run from source, this thread and the others have different files. */
const ROOTS = new Set([join(dirname(fileURLToPath(import.meta.url)), "../../.."), join(packageRoot, "dist")]);

/** The one library whose version the package does not fix. */
function findOnnxManifest(): string[] {
  try {
    return [join(dirname(createRequire(import.meta.url).resolve("onnxruntime-web")), "../package.json")];
  } catch {
    return [];
  }
}

function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".d.ts"))
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();
}

/** Differs whenever the same request might be drawn differently: after an upgrade, an edit of the code, or on another Node. */
export function fingerprintProgram(roots: Iterable<string> = ROOTS): string {
  const code = [...roots].flatMap((root) => DRAWING_CODE.flatMap((folder) => listFiles(join(root, folder))));
  const { versions, platform, arch } = process;
  const hash = createHash("sha256").update(JSON.stringify([versions, platform, arch]));
  for (const path of [join(packageRoot, "package.json"), ...findOnnxManifest().filter(existsSync), ...code])
    hash.update(readFileSync(path)).update("\0");
  return hash.digest("hex");
}
