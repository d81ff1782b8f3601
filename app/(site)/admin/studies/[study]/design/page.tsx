import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Editor } from "#components/admin/editor/editor.tsx";
import { StateControls } from "#components/admin/editor/state-controls.tsx";
import { Versions } from "#components/admin/editor/versions.tsx";
import { requireStudyAccess } from "#lib/server/accounts/guards.ts";
import { readDesign } from "#lib/server/drafts/read-design.ts";
import { readOffers } from "#lib/server/explorer/read-offers.ts";
import { deleteStudyAction, setStateAction } from "./actions.ts";

export const metadata: Metadata = { title: "Design" };

export default async function DesignPage({
  params,
}: {
  params: Promise<{ study: string }>;
}): Promise<ReactNode> {
  const { study, role, researcher } = await requireStudyAccess((await params).study, "editor");
  const { versions, ...design } = await readDesign({ studyId: study.id, userId: researcher.id });
  return (
    <Editor key={study.id} study={study} userId={researcher.id} design={design} offers={readOffers()}>
      <StateControls
        study={study}
        setState={setStateAction.bind(null, study.id)}
        deleteStudy={role === "owner" ? deleteStudyAction.bind(null, study.id) : undefined}
      />
      <Versions studyId={study.id} versions={versions} />
    </Editor>
  );
}
