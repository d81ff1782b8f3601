/** Under which a browser keeps its token. With no id, it is what all of a study's keys begin with. */
export function tokenKey(study: string, externalId = ""): string {
  return `xrl/1/token/${study}/${externalId}`;
}
