import type { ReactNode } from "react";
import { FramedSurvey } from "#components/admin/editor/screen/framed-survey.tsx";
import { requireStudyAccess } from "#lib/server/accounts/guards.ts";

export default async function ScreenPage({
  params,
}: {
  params: Promise<{ study: string }>;
}): Promise<ReactNode> {
  await requireStudyAccess((await params).study, "editor");
  return <FramedSurvey />;
}
