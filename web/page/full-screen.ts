// Keeps the browser's full screen and the game's setting the same.

import type { Game } from "#game";
import { isInGesture } from "./dom";
import type { Driver, Follower } from "./driver";
import { notify } from "./notices";

export class FullScreen implements Follower {
  readonly #driver: Driver;
  /** What the browser was last asked for, or did of its own accord. */
  #isOn = false;

  constructor(driver: Driver) {
    this.#driver = driver;
    document.addEventListener("fullscreenchange", () => {
      if (this.#isOn && !document.fullscreenElement) this.#giveUp();
    });
  }

  /** A setting that is on at the start has to wait for the first gesture. */
  follow(game: Game): void {
    const isWanted = game.wantsFullScreen();
    if (isWanted === this.#isOn || (isWanted && !isInGesture())) return;
    this.#isOn = isWanted;
    this.#change().catch(() => this.#giveUp());
    if (isWanted && !document.fullscreenEnabled) notify("noFullScreen");
  }

  /** An iPhone has neither method, and so fails too. */
  async #change(): Promise<void> {
    if (this.#isOn) await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    else await document.exitFullscreen();
  }

  #giveUp(): void {
    this.#isOn = false;
    this.#driver.input((game) => game.leftFullScreen());
  }
}
