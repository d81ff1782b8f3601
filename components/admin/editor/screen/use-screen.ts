import { useEffect, useRef, useState } from "react";
import { assetUrl } from "#lib/core/stimuli/media/asset-url.ts";
import type { DraftScreen, ScreenRequest } from "#lib/server/drafts/make-screen.ts";
import type { ScreenReply } from "#lib/server/drafts/show-screen.ts";
import { callAdmin } from "../../call-admin.ts";
import { PAUSE_MS } from "../use-problems.ts";
import type { Showing } from "./messages.ts";

const ADDRESS = new RegExp(assetUrl("([0-9a-f]{64})"), "g");
const UNREADABLE = "Mend the draft’s mistakes, and the screen follows it again.";

/** The last screen that could be made. `trouble` says why it is out of date. */
type Live = Partial<Pick<DraftScreen, "items" | "stages" | "notes">> & {
  showing?: Showing;
  trouble?: string;
  isBusy: boolean;
};

/** Asks for the screen when typing pauses, and at once when another is chosen or the uploads change. */
export function useScreen(route: string, request: Omit<ScreenRequest, "held">, uploads: unknown): Live {
  const { source, part, cell, item, stage } = request;
  const [live, setLive] = useState<Live>({ isBusy: true });
  const pictures = useRef(new Map<string, string>());
  const underWay = useRef<Promise<unknown>>(undefined);
  const lastSource = useRef(source);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a replaced upload changes the screen, and not the request
  useEffect(() => {
    let isWanted = true;
    const place = JSON.stringify([part, cell, item, stage]);
    const ask = async (waits: boolean): Promise<boolean> => {
      const held = [...pictures.current.keys()];
      const body = { source, part, cell, item, stage, held, waits };
      const { screen, isDrawing } = await callAdmin<ScreenReply>("POST", `${route}/live`, body);
      if (!isWanted) return false;
      if (!screen) throw new Error(UNREADABLE);
      pictures.current = addressesOf(screen, pictures.current);
      const written = JSON.stringify(screen.view)?.replace(
        ADDRESS,
        (url, hash) => pictures.current.get(hash) ?? url,
      );
      const showing = written ? { view: JSON.parse(written), place } : undefined;
      setLive({
        items: screen.items,
        stages: screen.stages,
        notes: screen.notes,
        showing,
        isBusy: isDrawing,
      });
      return isDrawing;
    };
    const fail = ({ message }: Error): false => {
      if (isWanted) setLive((last) => ({ ...last, trouble: message, isBusy: false }));
      return false;
    };
    const follow = async (): Promise<void> => {
      // Requests must not pile up on the server.
      await underWay.current;
      if (!isWanted) return;
      setLive((last) => ({ ...last, isBusy: true }));
      const first = ask(false).catch(fail);
      underWay.current = first;
      let isDrawing = await first;
      while (isDrawing && isWanted) isDrawing = await ask(true).catch(fail);
    };
    const timer = setTimeout(follow, source === lastSource.current ? 0 : PAUSE_MS);
    lastSource.current = source;
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [route, source, part, cell, item, stage, uploads]);
  useEffect(() => () => void addressesOf({ pictures: [] }, pictures.current), []);
  return live;
}

/** By hash: addresses in this browser's memory. Those of `held` that are no longer needed are freed. */
function addressesOf(
  { pictures }: Pick<DraftScreen, "pictures">,
  held: Map<string, string>,
): Map<string, string> {
  const addresses = new Map<string, string>();
  for (const { hash, mediaType, base64 = "" } of pictures) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    addresses.set(hash, held.get(hash) ?? URL.createObjectURL(new Blob([bytes], { type: mediaType })));
  }
  for (const [hash, address] of held) if (!addresses.has(hash)) URL.revokeObjectURL(address);
  held.clear();
  return addresses;
}
