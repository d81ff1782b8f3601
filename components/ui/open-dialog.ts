/** The usual limit for the two halves of a double click or tap. */
const DOUBLE_PRESS_MS = 500;

/** Opens a dialog so that a repeat of the press that opened it, by pointer or by key, lands on nothing. */
export function openDialog(dialog: HTMLDialogElement | null): void {
  if (!dialog) return;
  dialog.style.pointerEvents = "none";
  setTimeout(() => dialog.style.removeProperty("pointer-events"), DOUBLE_PRESS_MS);
  dialog.showModal();
  dialog.tabIndex = -1;
  // Enter does nothing in a field that must be filled in and is empty.
  (dialog.querySelector<HTMLElement>("input:invalid") ?? dialog).focus();
}
