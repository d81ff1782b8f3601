"use client";

import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { VisitView, Wording } from "#lib/core/flow/protocol.ts";
import { Button } from "../participant-ui/button.tsx";
import { guardPresses, renewPause } from "../participant-ui/press-guard.ts";
import { WordingContext } from "../participant-ui/wording-context.ts";
import { Consent } from "./consent.tsx";
import { Ending } from "./ending.tsx";
import { callServer } from "./engine/call-server.ts";
import { announceWithdrawal, discardLeftovers, watchWithdrawal } from "./engine/leftovers.ts";
import { obtainToken } from "./engine/token.ts";
import { loadParts } from "./load-parts.ts";
import { type Notice, NoticeBar } from "./notice.tsx";
import { Session } from "./session.tsx";
import type { Ask } from "./use-ask.ts";
import { withDrawings } from "./with-drawings.ts";

type Visit = { view: VisitView; token: string; serial: number; hasJustFinished: boolean };

export function Survey({
  study,
  idParameter,
  wording: initialWording,
}: {
  study: string;
  idParameter?: string;
  wording: Wording;
}): ReactNode {
  const [visit, setVisit] = useState<Visit>();
  const [failure, setFailure] = useState<string>();
  const [notice, setNotice] = useState<Notice>();
  const currentToken = useRef("");
  const wording = visit?.view.wording ?? initialWording;
  const { title, language, direction, strings } = wording;
  const { requestFailed } = initialWording.strings;

  const ask: Ask = useCallback(
    async (action, extra) => {
      const query = new URLSearchParams(location.search);
      const isLeaving = action === "finish" || action === "withdraw";
      // Storage may have been cleared since the answers were given.
      if (!isLeaving)
        currentToken.current = obtainToken(study, (idParameter && query.get(idParameter)) ?? "");
      const token = currentToken.current;
      // A tracker's long parameter is none of ours, and must not get the request refused.
      const parameters = Object.fromEntries(
        [...query].filter(([name, value]) => name.length <= 200 && value.length <= 1000),
      );
      const result = await callServer<VisitView>(action, token, { study, parameters, ...extra });
      if ("trouble" in result) return requestFailed;
      if ("refusal" in result) return result.refusal.message;
      const { reply } = result;
      if (reply.stage !== "screens") discardLeftovers(token);
      const [view, hasParts] =
        reply.stage === "screens"
          ? await Promise.all([withDrawings(reply), loadParts(reply.screens)])
          : [reply, true];
      if (!hasParts) return requestFailed;
      if (action === "withdraw") announceWithdrawal(token);
      const hasJustFinished = action === "finish";
      if (!hasJustFinished) setNotice(noticeOfAgreement(view));
      setVisit((last) => ({ view, token, serial: (last?.serial ?? 0) + 1, hasJustFinished }));
      return undefined;
    },
    [study, idParameter, requestFailed],
  );
  const arrive = useCallback(async () => setFailure(await ask("arrive")), [ask]);

  useEffect(guardPresses, []);
  useEffect(() => {
    void arrive();
    // Opening another preview in this tab changes only the fragment.
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, [arrive]);
  useEffect(() => {
    if (!failure) return;
    addEventListener("online", arrive);
    return () => removeEventListener("online", arrive);
  }, [arrive, failure]);
  // A returning participant may be on a version in another language than the page came in.
  useEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir: direction });
  }, [language, direction]);

  return (
    <WordingContext value={wording}>
      <header className="masthead">
        {/* A browser may have translated this and the texts below before the scripts run. */}
        <p className="study-title" suppressHydrationWarning>
          {title}
        </p>
        {visit?.token.startsWith("preview-") && <p className="preview-mark">{strings.preview}</p>}
      </header>
      {notice && <NoticeBar notice={notice} />}
      {visit && !failure ? (
        <Stage
          key={visit.serial}
          visit={visit}
          hasNotice={notice !== undefined}
          ask={ask}
          arrive={arrive}
          onNotice={setNotice}
        />
      ) : (
        <main className="sheet">
          <h1 suppressHydrationWarning>{title}</h1>
          <p role="status" suppressHydrationWarning>
            {failure ?? strings.loading}
          </p>
          <noscript>{strings.needsJavaScript}</noscript>
          {failure && (
            <Button className="primary" onClick={arrive}>
              {strings.retry}
            </Button>
          )}
        </main>
      )}
    </WordingContext>
  );
}

type StageProps = {
  visit: Visit;
  hasNotice: boolean;
  ask: Ask;
  arrive: () => void;
  onNotice: (notice?: Notice) => void;
};

function Stage({ visit, hasNotice, ask, arrive, onNotice }: StageProps): ReactNode {
  const { view, token, hasJustFinished } = visit;
  useLayoutEffect(renewPause, []);
  useEffect(() => watchWithdrawal(token, arrive), [token, arrive]);
  if (view.stage === "consent") return <Consent html={view.html} version={view.version} ask={ask} />;
  if (view.stage === "ending")
    return <Ending ending={view.ending} mayLeave={hasJustFinished && !hasNotice} ask={ask} />;
  return <Session session={view} token={token} ask={ask} onOutOfStep={arrive} onNotice={onNotice} />;
}

function noticeOfAgreement(view: VisitView): Notice | undefined {
  if (!view.hasAgreed || view.stage === "consent") return undefined;
  return { type: "agreed", mayWithdraw: (view.stage === "ending" ? view.ending : view).mayWithdraw };
}
