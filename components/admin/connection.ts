import { useSyncExternalStore } from "react";

export const UNREACHED = "The server could not be reached. Check your connection and try again.";

let connection = { isLost: false, returns: 0 };
const AT_FIRST = connection;
const listeners = new Set<() => void>();

/** Records whether the last call got through. */
export function noteCall(isAnswered: boolean): void {
  if (connection.isLost !== isAnswered) return;
  connection = { isLost: !isAnswered, returns: connection.returns + Number(isAnswered) };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `returns` counts the times that a call got through after one had not. */
export function useConnection(): typeof connection {
  return useSyncExternalStore(
    subscribe,
    () => connection,
    () => AT_FIRST,
  );
}
