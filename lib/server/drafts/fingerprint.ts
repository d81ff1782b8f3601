import { sha256 } from "#lib/core/common/sha256.ts";
import type { DraftSnapshot } from "./draft-build.ts";

/** Equal for two snapshots that give the same build. */
export function fingerprintOf({ source, files }: DraftSnapshot): string {
  return sha256(JSON.stringify([source, files.map(([name, { hash }]) => `${hash} ${name}`).sort()]));
}
