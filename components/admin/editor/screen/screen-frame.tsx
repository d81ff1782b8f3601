import { type ReactNode, useEffect, useRef, useState } from "react";
import { isFrom, READY, type Showing } from "./messages.ts";

/** The participant's page at `width`, shrunk if its place is narrower. */
export function ScreenFrame({
  route,
  showing,
  width,
}: {
  route: string;
  showing?: Showing;
  width: number;
}): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [room, setRoom] = useState<number>();
  useEffect(() => {
    const observer = new ResizeObserver(
      ([{ contentRect }]) => contentRect.width && setRoom(contentRect.width),
    );
    observer.observe(holder.current as Element);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const send = (): void => showing && frame.current?.contentWindow?.postMessage(showing, location.origin);
    const greet = (event: MessageEvent): unknown =>
      event.data === READY && isFrom(event, frame.current?.contentWindow) && send();
    send();
    addEventListener("message", greet);
    return () => removeEventListener("message", greet);
  }, [showing]);
  const scale = Math.min(1, (room ?? width) / width);
  return (
    <div ref={holder} className="screen-frame">
      <iframe
        ref={frame}
        title="The participant’s screen"
        src={`${route}/screen`}
        hidden={!showing}
        style={{ width, height: `${100 / scale}%`, scale, left: Math.max(0, ((room ?? width) - width) / 2) }}
      />
    </div>
  );
}
