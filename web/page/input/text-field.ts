// An unseen field that has the focus while the game wants text. It brings up a phone's keyboard,
// and gives an input method somewhere to compose.
//
// Android's keyboards name no keys: they only edit the field. So what they did is read from how its
// text has changed, and it starts with some padding for Backspace to take.

import type { Game } from "#game";
import { stage } from "../display";
import { find } from "../dom";
import type { Driver, Follower } from "../driver";

const PADDING = " ".repeat(64);
/** A tap this close to the line of text, in CSS pixels, asks for the keyboard again. */
const REACH = 24;

const input = find("typing", HTMLInputElement);

export class TextField implements Follower {
  readonly #driver: Driver;
  #isOpen = false;
  /** Whether a tap has asked for a phone's keyboard since the field opened. */
  #isRaised = false;
  #isComposing = false;
  /** The field's text when the game last heard of it. */
  #told = "";

  constructor(driver: Driver) {
    this.#driver = driver;
    input.addEventListener("compositionstart", () => {
      this.#isComposing = true;
    });
    input.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.#tell();
    });
    input.addEventListener("input", () => this.#tell());
    // A word that is still being composed must reach the game before a tap on OK does.
    stage.addEventListener("pointerdown", () => this.#isComposing && this.#refocus(), true);
    stage.addEventListener("touchend", (event) => this.#raiseKeyboard(event));
    for (const type of ["resize", "scroll"]) {
      visualViewport?.addEventListener(type, () => this.#keepInSight());
    }
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  follow(game: Game): void {
    const wasOpen = this.#isOpen;
    this.#isOpen = game.wantsText();
    if (this.#isOpen) {
      this.#moveTo(game.textArea());
      if (!wasOpen || document.activeElement === document.body) this.#focus();
    } else if (wasOpen) {
      this.#isRaised = false;
      input.blur();
    }
    if (wasOpen || this.#isOpen) this.#keepInSight();
  }

  /** A phone's keyboard covers the page without resizing it, so the game slides up as far as it must. */
  #keepInSight(): void {
    const seenTo = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    const needed = Math.min(
      innerHeight,
      stage.offsetTop + input.offsetTop + input.offsetHeight + REACH,
    );
    const covered = this.#isOpen ? Math.round(needed - seenTo) : 0;
    stage.style.translate = covered > 0 ? `0 ${-covered}px` : "";
  }

  /** An input method shows its choices there. */
  #moveTo(area: Int32Array | undefined): void {
    const [left = 0, top = 0, height = 0] = Array.from(area ?? [], (it) => it / devicePixelRatio);
    Object.assign(input.style, { left: `${left}px`, top: `${top}px`, height: `${height}px` });
  }

  #focus(): void {
    input.focus({ preventScroll: true });
    this.#pad();
  }

  #refocus(): void {
    input.blur();
    if (this.#isOpen) this.#focus();
  }

  #pad(): void {
    input.value = this.#told = PADDING;
    input.setSelectionRange(PADDING.length, PADDING.length);
  }

  /** A phone shows its keyboard only for a focus that comes at the end of a touch. */
  #raiseKeyboard({ changedTouches: [touch] }: TouchEvent): void {
    if (!this.#isOpen || !touch) return;
    const { top, bottom } = input.getBoundingClientRect();
    const isOnText = touch.clientY > top - REACH && touch.clientY < bottom + REACH;
    if (this.#isRaised && !isOnText) return;
    this.#isRaised = true;
    this.#refocus();
  }

  #tell(): void {
    const [before, after] = [[...this.#told], [...input.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    const added = after.slice(same).join("");
    if (this.#isComposing) {
      this.#driver.input((game) => game.composing(added));
      return;
    }
    this.#pad();
    this.#driver.input((game) => {
      game.composing("");
      for (let taken = same; taken < before.length; taken++) {
        game.keyDown("Backspace", "Backspace");
        game.keyUp("Backspace");
      }
      if (added !== "") game.text(added);
    });
  }
}
