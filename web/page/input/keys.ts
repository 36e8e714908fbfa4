// The keyboard. Keys that the game has no use for are left to the browser.

import type { Game } from "#game";
import type { Driver } from "../driver";
import { isInNotice } from "../notices";
import type { TextField } from "./text-field";

/** What a US keyboard prints at each place that is no letter or digit. */
const PUNCTUATION: Record<string, string> = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};
/** The game's shortcuts with Ctrl. V is the browser's, which answers it with a paste event. */
const SHORTCUTS = new Set("acfosxyz");
/** Reload, the address bar and the developer's tools. */
const BROWSER_KEYS = new Set(["F5", "F6", "F12"]);
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;

export function listenToKeys(driver: Driver, field: TextField): void {
  const keys = new Keys();
  addEventListener("keydown", (event) => {
    if (isInNotice(event) || event.isComposing || event.keyCode === COMPOSING) return;
    // A letter must go on into the field, to come back as text.
    const isTyped = field.isOpen && isPrinted(event.key) && !hasControl(event);
    if (driver.input((game) => keys.press(event, game)) && !isTyped) event.preventDefault();
  });
  addEventListener("keyup", (event) => driver.input((game) => keys.release(event, game)));
  // A click with Shift counts on it, and it may have gone down while another window had the keys.
  const onClick = (event: MouseEvent) => driver.input((game) => setModifiers(event, game));
  addEventListener("mousedown", onClick, { capture: true });
}

class Keys {
  /** The place that the game was told for each key that is down, which may change meanwhile. */
  readonly #held = new Map<string, string>();
  /** What each key has been seen to print without Shift. A browser tells only what it prints now. */
  readonly #labels = new Map<string, string>();

  /** Says whether the key is the game's. */
  press(event: KeyboardEvent, game: Game): boolean {
    setModifiers(event, game);
    const label = this.#label(event);
    const place = placeOf(event.code) ?? label;
    if (isBrowsers(event, place, label) || place === "Shift" || place === "Control") return false;
    // The game repeats keys itself, and must not take one that is held over for a new press.
    if (event.repeat) return this.#held.has(event.code);
    if (!game.keyDown(place, label)) return false;
    // A Mac never says when a key comes up while Command is down.
    if (event.metaKey) game.keyUp(place);
    else this.#held.set(event.code, place);
    return true;
  }

  release(event: KeyboardEvent, game: Game): void {
    setModifiers(event, game);
    const codes = event.key === "Meta" ? [...this.#held.keys()] : [event.code];
    for (const code of codes) {
      const place = this.#held.get(code);
      if (place !== undefined) game.keyUp(place);
      this.#held.delete(code);
    }
  }

  #label({ key, code, shiftKey }: KeyboardEvent): string {
    if (!isPrinted(key)) return key;
    if (!shiftKey) this.#labels.set(code, key);
    const isLetter = key.toLowerCase() !== key.toUpperCase();
    return isLetter ? key.toLowerCase() : (this.#labels.get(code) ?? placeOf(code) ?? key);
  }
}

/** The game ignores a key that goes down or comes up twice. */
function setModifiers(event: KeyboardEvent | MouseEvent, game: Game): void {
  const modifiers = { Shift: event.shiftKey, Control: hasControl(event) };
  for (const [name, isDown] of Object.entries(modifiers)) {
    if (isDown) game.keyDown(name, name);
    else game.keyUp(name);
  }
}

/** Ctrl, or Command on a Mac. On Windows, Ctrl with Alt stands in for AltGr. */
function hasControl({ ctrlKey, metaKey, altKey }: KeyboardEvent | MouseEvent): boolean {
  return metaKey || (ctrlKey && !altKey);
}

function isBrowsers(event: KeyboardEvent, place: string, label: string): boolean {
  if (event.altKey || BROWSER_KEYS.has(label)) return true;
  if (!hasControl(event)) return false;
  if (!isPrinted(label)) return ["Tab", "PageUp", "PageDown"].includes(label);
  // As in the game, a layout with no Latin letters goes by place.
  return !SHORTCUTS.has(label <= "~" ? label : place);
}

function isPrinted(key: string): boolean {
  return [...key].length === 1;
}

/** What a US keyboard prints at this place, for the keys that layouts move around. */
function placeOf(code: string): string | undefined {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? PUNCTUATION[code];
}
