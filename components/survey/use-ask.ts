import { useState } from "react";
import type { Action } from "#lib/core/flow/protocol.ts";

/** Asks the server for the next view and shows it. Resolves to what went wrong, if anything did. */
export type Ask = (action: Exclude<Action, "answer">, extra?: object) => Promise<string | undefined>;

/** A button's request: whether it is under way, and why it failed. */
export function useAsk(ask: Ask): {
  send: (...request: Parameters<Ask>) => Promise<void>;
  isBusy: boolean;
  failure?: string;
} {
  const [state, setState] = useState<{ isBusy: boolean; failure?: string }>({ isBusy: false });
  const send = async (...request: Parameters<Ask>): Promise<void> => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    setState({ isBusy: false, failure: await ask(...request) });
  };
  return { ...state, send };
}
