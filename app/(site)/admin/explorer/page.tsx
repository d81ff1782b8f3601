import type { ReactNode } from "react";
import { Explorer } from "#components/admin/explorer/explorer.tsx";
import { requireResearcher } from "#lib/server/accounts/guards.ts";
import { listDraftTargets } from "#lib/server/explorer/list-draft-targets.ts";
import { readCatalogue } from "#lib/server/explorer/read-catalogue.ts";
import { recallExploration } from "#lib/server/explorer/recall-exploration.ts";
import { FILE_LIMITS } from "#lib/server/explorer/request.ts";

export const metadata = { title: "Explorer" };

export default async function ExplorerPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const researcher = await requireResearcher();
  return (
    <div className="stack loose">
      <div>
        <h1>Explorer</h1>
        <p className="muted">See what a method makes of a policy, before you ask people.</p>
      </div>
      <Explorer
        catalogue={readCatalogue()}
        last={await recallExploration(researcher.id, await searchParams)}
        limits={FILE_LIMITS}
        targets={await listDraftTargets(researcher)}
      />
    </div>
  );
}
