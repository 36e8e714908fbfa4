// Copying and pasting. Over plain HTTP there is no `navigator.clipboard`, and anywhere the browser
// may refuse, so each ends in a field where the player can do it by hand.

import { create } from "./dom";
import type { Driver } from "./driver";
import { notify, withdraw } from "./notices";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (copyByCommand(text)) return;
    const field = create("textarea", { value: text, readOnly: true });
    notify("copyByHand", field);
    field.select();
  }
}

/** The old way, which needs a gesture but no secure context. Says whether it worked. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  // Safari copies only if something is selected.
  const field = create("textarea", { value: text, readOnly: true });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

/** For a Paste button. The keys for it go to the browser, which then asks for no permission. */
export async function paste(driver: Driver): Promise<void> {
  try {
    const text = await navigator.clipboard.readText();
    driver.input((game) => game.paste(text));
  } catch {
    const field = create("textarea");
    notify("pasteByHand", field);
    field.focus();
  }
}

export function listenForPaste(driver: Driver): void {
  addEventListener("paste", (event) => {
    event.preventDefault();
    withdraw("pasteByHand");
    const text = event.clipboardData?.getData("text/plain") ?? "";
    driver.input((game) => game.paste(text));
  });
}
