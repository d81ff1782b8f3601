import { deviceStorage } from "./device-storage.ts";
import { Drafts } from "./drafts.ts";
import { discardOutbox } from "./outbox.ts";

const WITHDRAWAL_KEY = "xrl/1/withdrawal";

/** For a participant who has ended or is gone: what they entered must neither linger nor pass to a successor. */
export function discardLeftovers(token: string): void {
  discardOutbox(deviceStorage, token);
  new Drafts(deviceStorage, token).discard();
}

/** Tells this browser's other tabs, which may still show the participant's text, and would store it again. */
export function announceWithdrawal(token: string): void {
  deviceStorage.write(WITHDRAWAL_KEY, token);
  deviceStorage.remove(WITHDRAWAL_KEY);
}

export function watchWithdrawal(token: string, listener: () => void): () => void {
  const onStorage = ({ key, newValue }: StorageEvent): void => {
    if (key === WITHDRAWAL_KEY && newValue === token) listener();
  };
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}
