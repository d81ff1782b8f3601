import { type ReactNode, useEffect, useState } from "react";
import type { SessionView } from "#lib/core/flow/protocol.ts";
import { Alert, Heading } from "../participant-ui/text.tsx";
import { useStrings } from "../participant-ui/wording-context.ts";
import { pauseAfter } from "./engine/call-server.ts";
import type { Notice } from "./notice.tsx";
import { Screen } from "./screen.tsx";
import { Sheet } from "./sheet.tsx";
import type { Ask } from "./use-ask.ts";
import { useJourney } from "./use-journey.ts";
import { usePreloadedPictures } from "./use-preloaded-pictures.ts";
import { Withdrawal } from "./withdrawal.tsx";

export function Session({
  session,
  token,
  ask,
  onOutOfStep,
  onNotice,
}: {
  session: SessionView;
  token: string;
  ask: Ask;
  onOutOfStep: () => void;
  /** With nothing, takes the notice down. */
  onNotice: (notice?: Notice) => void;
}): ReactNode {
  const strings = useStrings();
  const { journey, drafts, givenAt, answer, leaveFeedback } = useJourney(session, token, {
    onOutOfStep,
    onNotice,
  });
  const { screens, position, trouble } = journey;
  usePreloadedPictures(session, screens);
  return (
    <>
      <div className="trouble">
        <Alert>{trouble && strings[trouble]}</Alert>
      </div>
      {position < screens.length && !screens[position].isWithheld ? (
        <Sheet screens={screens} position={position}>
          <Screen
            key={position}
            session={session}
            journey={journey}
            drafts={drafts}
            givenAt={givenAt}
            onAnswer={answer}
            onFeedbackRead={leaveFeedback}
          />
        </Sheet>
      ) : (
        <Saving isSaved={journey.hasEnded} ask={ask} />
      )}
      {session.mayWithdraw && <Withdrawal ask={ask} />}
    </>
  );
}

/** Stands before a withheld screen, or the code, until the server has every answer so far. */
function Saving({ isSaved, ask }: { isSaved: boolean; ask: Ask }): ReactNode {
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    let isWanted = isSaved;
    const fetchEnding = async (): Promise<void> => {
      for (let failures = 1; isWanted; failures++) {
        const problem = await ask("finish");
        if (!problem) return;
        setFailure(problem);
        await pauseAfter(failures);
      }
    };
    void fetchEnding();
    return () => {
      isWanted = false;
    };
  }, [isSaved, ask]);
  return (
    <main className="sheet">
      <Heading>{useStrings().saving}</Heading>
      <Alert>{failure}</Alert>
    </main>
  );
}
