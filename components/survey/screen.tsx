import { type ReactNode, useState } from "react";
import type { AnswerRequest, SessionView } from "#lib/core/flow/protocol.ts";
import type { GivenAt } from "#lib/core/flow/what-comes-next.ts";
import type { StimulusView } from "#lib/core/stimuli/registry.ts";
import { Heading, Prose } from "../participant-ui/text.tsx";
import { FailedPictures } from "../stimuli/failed-pictures.tsx";
import { Stimulus } from "../stimuli/stimulus.tsx";
import { AnswerForm } from "./answer-form.tsx";
import { hasDone } from "./engine/add-event.ts";
import type { Drafts } from "./engine/drafts.ts";
import type { Journey } from "./engine/journey.ts";
import { Guide, Instructions, Legend, legendFor } from "./help.tsx";
import { useStopwatch } from "./use-stopwatch.ts";
import { useTrail } from "./use-trail.ts";

type Props = {
  session: SessionView;
  journey: Journey;
  drafts: Drafts;
  givenAt: GivenAt;
  onAnswer: (request: AnswerRequest) => void;
  onFeedbackRead: () => void;
};

export function Screen({ session, journey, drafts, givenAt, onAnswer, onFeedbackRead }: Props): ReactNode {
  const { screens, position, attempt } = journey;
  const screen = screens[position];
  const [shown, setShown] = useState<Record<number, boolean>>({});
  const isShown = screen.stimuli.every(
    ({ kind, onRequest }, place) => shown[place] || onRequest || kind === "prose",
  );
  const readStopwatch = useStopwatch(isShown);
  const { shownAt, events, log } = useTrail(drafts, position, isShown);
  const isWatched = screen.stimuli.every(
    ({ mustWatch }, place) => !mustWatch || hasDone(events, "end", place),
  );
  const requestsLeft =
    screen.budget && screen.budget - events.filter(({ action }) => action === "open").length;
  const send = (answered: Pick<AnswerRequest, "answers" | "videoFailed" | "timedOut">): void => {
    const all = log("leave");
    onAnswer({
      position,
      attempt,
      ...answered,
      ...readStopwatch(),
      events: all.length > 0 ? all : undefined,
    });
  };
  const hasStimuli = screen.stimuli.length > 0;
  const inSight = screen.stimuli.filter(
    ({ onRequest }, place) => !onRequest || hasDone(events, "open", place),
  );
  const legend = screen.showsLegend && <Legend entries={legendFor(inSight, session)} />;
  // With nothing else to show, the board that is asked about takes the stage.
  const hasOthers = screen.stimuli.some(({ isAsked }) => !isAsked);
  const standsWithQuestion = ({ isAsked = false }: StimulusView): boolean => isAsked && hasOthers;
  const staged = screen.stimuli.filter((stimulus) => !standsWithQuestion(stimulus));
  const guide = screen.guide !== undefined && (
    <Guide {...session.guides[screen.guide]} isOpen={screen.opensGuide} />
  );
  const skip = (): void => {
    if (journey.sent && screen.givesFeedback && journey.verdict !== "refused") onFeedbackRead();
    else send({ answers: [], videoFailed: true });
  };
  const show = (stimulus: StimulusView): ReactNode => {
    const place = screen.stimuli.indexOf(stimulus);
    return (
      <Stimulus
        key={place}
        stimulus={stimulus}
        screen={{
          onShown: (isVisible) => setShown((last) => ({ ...last, [place]: isVisible })),
          onSkip: skip,
          onEvent: (action, value) => log(action, place, value),
          hasDone: (action) => hasDone(events, action, place),
          requestsLeft,
          isLastRequest: !screen.stimuli.slice(place + 1).some(({ onRequest }) => onRequest),
        }}
      />
    );
  };
  return (
    <div className={staged.some(({ kind }) => kind === "panels") ? "screen with-panels" : "screen"}>
      <Heading>{screen.title}</Heading>
      <div className="lead">
        {!hasStimuli && <FailedPictures />}
        {screen.opensGuide && guide}
        <Prose html={screen.html} />
        {!hasStimuli && legend}
      </div>
      {hasStimuli && (
        <div className="stage">
          <FailedPictures />
          <div
            className={
              staged.filter(({ onRequest }) => !onRequest).length > 1 ? "stimuli several" : "stimuli"
            }
          >
            {staged.map(show)}
          </div>
          {legend}
        </div>
      )}
      <div className="response">
        {screen.stimuli.filter(standsWithQuestion).map(show)}
        <AnswerForm
          screen={screen}
          journey={journey}
          drafts={drafts}
          givenAt={givenAt}
          shownAt={shownAt}
          isSeen={isShown && isWatched}
          onAnswer={send}
          onFeedbackRead={onFeedbackRead}
        />
        {!screen.opensGuide && guide}
        {(hasStimuli || screen.questions.length > 0) && (
          <Instructions session={session} journey={journey} givenAt={givenAt} />
        )}
      </div>
    </div>
  );
}
