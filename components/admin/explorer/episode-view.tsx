import { type ReactNode, useState } from "react";
import type { Exploration } from "#lib/server/explorer/explore.ts";
import { Drawn } from "./drawn.tsx";

export function EpisodeView({ episode }: { episode: Exploration["episode"] }): ReactNode {
  const { frames, moves, isExplained, isRecorded, hasEnded } = episode;
  const [step, setStep] = useState(0);
  const last = frames.length - 1;
  const { board, action, features } = frames[step];
  const go = (to: number): void => setStep(Math.max(0, Math.min(last, to)));
  const ending = hasEnded ? "The game is over" : "The episode stops here";
  return (
    <section className="card stack" aria-label="Episode">
      <div>
        <h2>Episode</h2>
        <p className="muted small">
          {isExplained
            ? "The episode that is explained."
            : isRecorded
              ? "The episode as it was recorded."
              : "The policy’s likeliest actions, played from the same start."}
          {moves > last && ` These are the first ${last} of its ${moves} actions.`}
        </p>
      </div>
      <div className="explorer-stepper">
        <button
          type="button"
          className="button small"
          aria-disabled={step === 0}
          onClick={() => go(step - 1)}
        >
          Back
        </button>
        <input
          type="range"
          aria-label="Moves made"
          min={0}
          max={last}
          value={step}
          onChange={({ target }) => go(Number(target.value))}
        />
        <button
          type="button"
          className="button small"
          aria-disabled={step === last}
          onClick={() => go(step + 1)}
        >
          Forward
        </button>
      </div>
      <p aria-live="polite">
        {action === undefined ? (
          `${ending}.`
        ) : (
          <>
            Move {step + 1} of {moves}: <strong>{action}</strong>
          </>
        )}
      </p>
      <div className="explorer-state">
        <Drawn picture={board} />
        <div className="stack small">
          <p>{board.description}</p>
          {features.length > 0 && (
            <details>
              <summary>Features, as the methods see them</summary>
              <dl>
                {features.map(([name, value]) => (
                  <div key={name}>
                    <dt className="muted">{name}</dt>
                    <dd>{Number(value.toPrecision(6))}</dd>
                  </div>
                ))}
              </dl>
            </details>
          )}
        </div>
      </div>
    </section>
  );
}
