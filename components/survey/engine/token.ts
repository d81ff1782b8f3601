import { tokenKey } from "#lib/core/flow/token-key.ts";
import { deviceStorage } from "./device-storage.ts";

/**
 * This browser's secret for one study and one recruiter id. Where storage is blocked it lives in the
 * address's fragment, which survives a reload and reaches no server log or referrer.
 */
export function obtainToken(study: string, externalId: string): string {
  const fragment = location.hash.slice(1);
  if (/^preview-[0-9a-f]{32}$/.test(fragment)) return fragment;
  const key = tokenKey(study, externalId);
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  const stored = deviceStorage.read(key);
  if (stored) return stored;
  if (deviceStorage.write(key, fresh)) return fresh;
  if (/^[0-9a-f]{32}$/.test(fragment)) return fragment;
  history.replaceState(history.state, "", `#${fresh}`);
  return fresh;
}
