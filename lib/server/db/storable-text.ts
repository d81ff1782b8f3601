import type { SqlQuery } from "@prisma/driver-adapter-utils";

/** NUL, which PostgreSQL refuses, and half a surrogate pair, which each database mangles in its own way. */
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

export function storableText(text: string): string {
  return text.replace(UNSTORABLE, "\uFFFD");
}

/** Every query passes through here, so any text is stored, and looked up, alike in both databases. */
export function withStorableText(query: SqlQuery): SqlQuery {
  const args = query.args.map((arg) => (typeof arg === "string" ? storableText(arg) : arg));
  return { ...query, args };
}
