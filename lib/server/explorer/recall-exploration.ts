import { z } from "zod";
import { db } from "../db/client.ts";
import { type ExploreRequest, exploreRequest, type FileRole } from "./request.ts";
import { exploreTask } from "./tasks.ts";

/** The job and the files are there only while the server keeps them. */
export type Recalled = {
  request: ExploreRequest;
  job?: string;
  files: Partial<Record<FileRole, { id: string; name: string }>>;
};

function requestIn(asked: unknown): ExploreRequest | undefined {
  try {
    return exploreRequest.parse(JSON.parse(String(asked)));
  } catch {
    return undefined;
  }
}

const isId = (id: unknown): id is string => z.uuid().safeParse(id).success;

/** What the explorer left in its address. Of another researcher's address, only the choices come back. */
export async function recallExploration(
  userId: string,
  { job: id, asked }: Record<string, unknown>,
): Promise<Recalled | undefined> {
  const request = requestIn(asked);
  if (!request) return undefined;
  const job = isId(id)
    ? await db().job.findFirst({ where: { id, userId, kind: exploreTask.name }, select: { id: true } })
    : undefined;
  const kept = await db().jobFile.findMany({ where: { userId }, select: { id: true, name: true } });
  const files = Object.entries(request.files).flatMap(([role, wanted]) =>
    kept.filter((file) => file.id === wanted).map((file) => [role, file]),
  );
  return { request, job: job?.id, files: Object.fromEntries(files) };
}
