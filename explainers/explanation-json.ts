import type { Explanation, Method } from "./core/method.ts";

/** The method's own figures follow these. */
export type ExplanationData = {
  format: "xrl-explanation/1";
  method: string;
  seed: number;
  /** Absent where a history took its place. */
  start?: number;
  /** A sentence on each thing that the method had to estimate, if any. */
  estimated?: readonly string[];
  [figure: string]: unknown;
};

export function explanationJson(
  { data, estimated }: Explanation,
  { method, seed, start }: { method: Method; seed: number; start?: number },
): string {
  const header: ExplanationData = { format: "xrl-explanation/1", method: method.name, seed, start };
  return JSON.stringify({ ...header, ...(estimated?.length ? { estimated } : {}), ...data });
}
