// A press often changes what lies under the pointer or has the focus, so its repeat would land on something else:
// the next screen's button, or the one that erases everything. Repeats are dropped here, before anything sees them.

/** Longer than any system's default for a double click. */
const PAUSE_MS = 600;
/** How far a finger strays between two taps. */
const NEAR_PX = 48;

/** `spot` is absent for the keyboard. */
type Press = { spot?: { x: number; y: number }; pauseMs: number };

/** The participant's last input, if that was a press of a button. */
let lastPress: Press | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;
let isTouch = false;
const listeners = new Set<() => void>();

function setPause(ms?: number): void {
  clearTimeout(pause);
  pause = ms === undefined ? undefined : setTimeout(() => setPause(), ms);
  for (const listener of listeners) listener();
}

export function isPaused(): boolean {
  return pause !== undefined;
}

export function watchPause(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For when a press shows its result late: whoever grew impatient is pressing again just then. */
export function renewPause(): void {
  setPause(lastPress?.pauseMs);
}

function forgetPress(): void {
  lastPress = undefined;
  setPause();
}

function isRepeat({ detail, clientX, clientY }: MouseEvent, isOnButton: boolean): boolean {
  if (!lastPress) return false;
  if (detail > 1) return true;
  if (!isPaused()) return false;
  if (detail === 0) return isOnButton;
  const { spot } = lastPress;
  // A mouse counts its clicks in `detail`. Some touch screens do not.
  return (
    (isOnButton || isTouch) && spot !== undefined && Math.hypot(clientX - spot.x, clientY - spot.y) < NEAR_PX
  );
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
  renewPause();
}

/** Enter and Space on a button, and Enter in a form, arrive here too, with a `detail` of 0. */
function onClick(event: MouseEvent): void {
  // A player's buttons stay where they are, and are meant to be pressed again and again.
  const button = (event.target as Element).closest<HTMLElement>("button:not([data-repeats]), .button");
  if (isRepeat(event, button !== null)) drop(event);
  else if (!button) forgetPress();
  else {
    const spot = event.detail > 0 ? { x: event.clientX, y: event.clientY } : undefined;
    lastPress = { spot, pauseMs: Number(button.dataset.pauseMs ?? PAUSE_MS) };
    renewPause();
  }
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") forgetPress();
  else if (event.repeat && (event.target as Element).matches(event.key === " " ? "button" : ":not(textarea)"))
    drop(event);
}

/** Guards the whole page until the returned function is called. */
export function guardPresses(): () => void {
  const controller = new AbortController();
  const options = { capture: true, signal: controller.signal };
  addEventListener("click", onClick, options);
  addEventListener("keydown", onKeyDown, options);
  addEventListener("input", forgetPress, options);
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      isTouch = pointerType !== "mouse";
    },
    options,
  );
  // A repeat must not move the focus or select a word either.
  addEventListener(
    "mousedown",
    (event) =>
      isRepeat(event, (event.target as Element).closest("button") !== null) && event.preventDefault(),
    options,
  );
  return () => controller.abort();
}
