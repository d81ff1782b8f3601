import { useRef, useState } from "react";
import type { PreviewResult } from "#lib/server/drafts/keep-build.ts";
import { callAdmin } from "../call-admin.ts";
import { type JobHandle, useJob } from "../jobs/use-job.ts";

/** A build depends on the file and on the uploads' `stamp`. */
type Order = { source: string; stamp: string; cell?: string };

/** The draft's one build, which the preview and the publish dialog share: a second would end the first. */
export type Preview = {
  job: JobHandle<PreviewResult>;
  /** What the job was asked for. */
  order?: Order;
  /** Whether that is the draft as it now stands. */
  isCurrent: boolean;
  result?: PreviewResult;
  /** The last build that ended well, which a new one does not clear. */
  last?: PreviewResult & { isCurrent: boolean };
  build(): void;
  /** Ends a build that nobody waits for any more. */
  drop(): void;
};

export function usePreview({ route, source, stamp, cell }: { route: string } & Order): Preview {
  const [order, setOrder] = useState<Order>();
  const [last, setLast] = useState<{ result: PreviewResult; order?: Order }>();
  const job = useJob<PreviewResult>({ onDone: (result) => setLast({ result, order }) });
  const starting = useRef<Promise<{ job: string }>>(undefined);
  const isNow = (asked?: Order): boolean => asked?.source === source && asked.stamp === stamp;
  const cancel = (): void => {
    if (job.isBusy)
      starting.current
        ?.then((started) => callAdmin("DELETE", `/admin/api/jobs/${started.job}`))
        .catch(() => {});
  };
  return {
    job,
    order,
    isCurrent: isNow(order),
    result: order && job.view?.status === "done" ? job.view.result : undefined,
    last: last && { ...last.result, isCurrent: isNow(last.order) },
    build() {
      cancel();
      setOrder({ source, stamp, cell });
      const own = callAdmin<{ job: string }>("POST", `${route}/preview`, { source, cell });
      starting.current = own;
      // An earlier request that is answered late must not take this one's place.
      const latest = (): Promise<{ job: string }> => starting.current ?? own;
      job.start(() => own.then(latest, latest));
    },
    drop() {
      cancel();
      setOrder(undefined);
    },
  };
}
