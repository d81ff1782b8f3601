import { redirect } from "next/navigation";
import type { NextRequest } from "next/server";
import { requireResearcher } from "#lib/server/accounts/guards.ts";
import { addressOfKey } from "#lib/server/manual/read-manual.ts";

export async function GET(
  { nextUrl }: NextRequest,
  { params }: { params: Promise<{ key: string }> },
): Promise<never> {
  await requireResearcher();
  redirect(await addressOfKey((await params).key, nextUrl.searchParams.get("type") ?? ""));
}
