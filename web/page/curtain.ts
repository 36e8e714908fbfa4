// What covers the page while there is no game: as it loads, or after it has failed.

import { create, find } from "./dom";
import { type Phrase, WORDS } from "./words";

const curtain = find("curtain", HTMLDivElement);
const status = find("status", HTMLParagraphElement);
const progress = find("progress", HTMLProgressElement);

/** `share` goes from 0 to 1. */
export function showProgress(share: number): void {
  progress.value = share;
  status.textContent = share < 1 ? `${WORDS.loading} ${Math.floor(100 * share)}%` : WORDS.starting;
}

export function raiseCurtain(): void {
  curtain.hidden = true;
}

export function showFailure(phrase: Phrase, cause: unknown): void {
  console.error(cause);
  status.textContent = WORDS[phrase];
  // A link that made the game fail would do so again.
  const reload = () => {
    if (phrase === "crashed") history.replaceState(null, "", location.pathname);
    location.reload();
  };
  progress.replaceWith(
    create("samp", { textContent: String(cause) }),
    create("button", { textContent: WORDS.reload, onclick: reload }),
  );
  curtain.hidden = false;
}
