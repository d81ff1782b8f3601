import { notFound } from "next/navigation";
import { requireResearcher } from "#lib/server/accounts/guards.ts";
import { readManualPicture } from "#lib/server/manual/read-manual.ts";

export async function GET(
  _: Request,
  { params }: { params: Promise<{ name: string[] }> },
): Promise<Response> {
  await requireResearcher();
  const { bytes, mediaType } = (await readManualPicture((await params).name.join("/"))) ?? notFound();
  return new Response(bytes, {
    headers: { "Content-Type": mediaType, "Cache-Control": "private, max-age=3600" },
  });
}
