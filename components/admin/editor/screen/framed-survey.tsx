"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { SessionView } from "#lib/core/flow/protocol.ts";
import { Alert } from "../../../participant-ui/text.tsx";
import { WordingContext } from "../../../participant-ui/wording-context.ts";
import { Consent } from "../../../survey/consent.tsx";
import { Ending } from "../../../survey/ending.tsx";
import { Drafts } from "../../../survey/engine/drafts.ts";
import { loadParts } from "../../../survey/load-parts.ts";
import { Screen } from "../../../survey/screen.tsx";
import { Sheet } from "../../../survey/sheet.tsx";
import { Withdrawal } from "../../../survey/withdrawal.tsx";
import { isFrom, READY, type Showing } from "./messages.ts";

const GOES_NOWHERE = "Nothing is sent from here. To take the study, build a preview.";

const ask = async (): Promise<string> => GOES_NOWHERE;
const unkept = new Drafts({ read: () => undefined, write: () => false, remove() {}, keys: () => [] }, "");

/** The participant's own components, showing what the editor around this frame sends. */
export function FramedSurvey(): ReactNode {
  const [showing, setShowing] = useState<Showing & { isLoaded: boolean }>();
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let latest: Showing;
    const receive = async (event: MessageEvent<Showing>): Promise<void> => {
      const { data } = event;
      if (!isFrom(event, parent) || !data?.view) return;
      latest = data;
      const isLoaded = data.view.stage !== "screens" || (await loadParts(data.view.screens));
      if (latest !== data) return;
      const { language, direction } = data.view.wording;
      Object.assign(document.documentElement, { lang: language, dir: direction });
      setShowing({ ...data, isLoaded });
    };
    addEventListener("message", receive, options);
    // Neither a link nor a recruiter's form may take the frame away.
    addEventListener(
      "click",
      (event) => (event.target as Element).closest("a") && event.preventDefault(),
      options,
    );
    addEventListener("submit", (event) => event.preventDefault(), options);
    parent.postMessage(READY, location.origin);
    return () => listening.abort();
  }, []);
  const place = showing?.place;
  useEffect(() => {
    if (place) scrollTo(0, 0);
  }, [place]);
  if (!showing) return null;
  const { view, isLoaded } = showing;
  if (!isLoaded)
    return <Alert>This screen could not be loaded. Check your connection, and reload the page.</Alert>;
  return (
    <WordingContext key={place} value={view.wording}>
      <header className="masthead">
        <p className="study-title">{view.wording.title}</p>
      </header>
      {view.stage === "consent" && <Consent html={view.html} version={view.version} ask={ask} />}
      {view.stage === "ending" && <Ending ending={view.ending} mayLeave={false} ask={ask} />}
      {view.stage === "screens" && <Step key={shapeOf(view)} session={view} />}
    </WordingContext>
  );
}

/** What the components take to be fixed for as long as a screen is shown. */
function shapeOf({ screens, progress }: SessionView): string {
  const { questions, stimuli, leastTime, timeLimit } = screens[progress];
  return JSON.stringify([questions.map(({ control }) => control), stimuli, leastTime, timeLimit]);
}

function Step({ session }: { session: SessionView }): ReactNode {
  const { screens, progress } = session;
  const [isAnswered, setAnswered] = useState(false);
  return (
    <>
      <div className="trouble">
        <Alert>{isAnswered && GOES_NOWHERE}</Alert>
      </div>
      <Sheet screens={screens} position={progress}>
        <Screen
          session={session}
          journey={{ screens, position: progress, progress, attempt: 1, hasEnded: false }}
          drafts={unkept}
          givenAt={() => undefined}
          onAnswer={({ timedOut }) => timedOut || setAnswered(true)}
          onFeedbackRead={() => {}}
        />
      </Sheet>
      <Withdrawal ask={ask} />
    </>
  );
}
