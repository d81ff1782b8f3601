import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { FailedPictures } from "./failed-pictures.tsx";
import { Alert, Heading, Prose } from "./text.tsx";
import { type Ask, useAsk } from "./use-ask.ts";
import { useStrings } from "./wording-context.ts";

export function Consent({ html, version, ask }: { html: string; version: string; ask: Ask }): ReactNode {
  const strings = useStrings();
  const { send, isBusy, failure } = useAsk(ask);
  return (
    <main className="sheet">
      <Heading>{strings.consentTitle}</Heading>
      <FailedPictures />
      <Prose html={html} />
      <Alert>{failure}</Alert>
      <div className="actions">
        <Button className="primary" isWaiting={isBusy} onClick={() => send("enrol", { version })}>
          {strings.agree}
        </Button>
        <Button isWaiting={isBusy} onClick={() => send("decline")}>
          {strings.decline}
        </Button>
      </div>
    </main>
  );
}
