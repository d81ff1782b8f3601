import type { Sample, Scope } from "#lib/core/records/scope.ts";
import { isSameExperimentAs } from "#lib/core/study/same-experiment.ts";
import { loadVersions } from "../versions/load-version.ts";

/**
 * The version `around`, pooled with its neighbours that are the same experiment and have participants:
 * a new target, wait, code or id starts no new results.
 */
export async function usualVersion(
  { studyId, kind }: Omit<Scope, "version">,
  samples: Sample[],
  around: number | undefined = samples.at(-1)?.version,
): Promise<Scope["version"]> {
  if (samples.length <= 1) return around ?? 1;
  const versions = await loadVersions(studyId);
  const at = samples.findIndex(({ version }) => version === around);
  const isSame = isSameExperimentAs(versions[at], versions);
  const isAlike = (index: number): boolean => index in samples && isSame(versions[index]);
  let [first, last] = [at, at];
  while (isAlike(first - 1)) first--;
  while (isAlike(last + 1)) last++;
  while (first < last && samples[first][kind] === 0) first++;
  if (first === last) return samples[last].version;
  return last - first + 1 === samples.length ? "all" : `${samples[first].version}-${samples[last].version}`;
}
