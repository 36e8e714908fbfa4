// Messages over the game about the browser, of which the game knows nothing.

import { create, find } from "./dom";
import { type Phrase, WORDS } from "./words";

const list = find("notices", HTMLDivElement);
const shown = new Map<Phrase, HTMLElement>();

/** Shows `phrase` and any `controls` until the player closes it or it is withdrawn. */
export function notify(phrase: Phrase, ...controls: HTMLElement[]): void {
  withdraw(phrase);
  const notice = create("div");
  notice.append(
    create("span", { textContent: WORDS[phrase] }),
    ...controls,
    create("button", { textContent: WORDS.close, onclick: () => withdraw(phrase) }),
  );
  shown.set(phrase, notice);
  list.append(notice);
}

export function withdraw(phrase: Phrase): void {
  shown.get(phrase)?.remove();
  shown.delete(phrase);
}

/** Whether `event` is meant for a notice, and so not for the game. */
export function isInNotice(event: Event): boolean {
  return event.composedPath().includes(list);
}

/** Gives the keys back to the game, if a notice has them. */
export function leaveNotices(): void {
  list.querySelector<HTMLElement>(":focus")?.blur();
}
