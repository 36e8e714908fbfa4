// The loop: feeds the game, ticks it, draws it, and lets the rest of the page follow it.

import type { Game } from "#game";
import { Clock, TICK_MS } from "./clock";
import { showFailure } from "./curtain";
import type { Display } from "./display";

/** A part of the page that does what the game wants. */
export interface Follower {
  /** Called after every input and frame. After an input, that is still within its gesture. */
  follow(game: Game): void;
}

export class Driver {
  readonly #game: Game;
  readonly #display: Display;
  readonly #clock = new Clock();
  readonly #followers: Follower[] = [];
  /** Something has happened that the screen does not show yet. */
  #isStale = true;
  #hasAskedForFrame = false;
  #alarm: number | undefined;
  #hasCrashed = false;

  constructor(game: Game, display: Display) {
    this.#game = game;
    this.#display = display;
  }

  /** Followers are called in the order in which they were added. */
  add(...followers: Follower[]): void {
    this.#followers.push(...followers);
  }

  /** Lets `send` give the game some input, and returns what it does, unless the game has crashed. */
  input<T>(send: (game: Game) => T): T | undefined {
    return this.#step(() => {
      // The ticks that an idle page slept through came before this input.
      this.#catchUp(performance.now());
      this.#isStale = true;
      return send(this.#game);
    });
  }

  /** Ticks up to `now`, and draws if there is anything new. */
  frame(now: number): void {
    this.#step(() => {
      this.#catchUp(now);
      if (this.#isStale || !this.#game.isAtRest()) {
        this.#display.show(this.#game, this.#clock.ahead(now));
        this.#isStale = false;
      }
    });
  }

  /** A panic leaves the module in no state to go on, so the first failure is the end. */
  #step<T>(act: () => T): T | undefined {
    if (this.#hasCrashed) return undefined;
    try {
      const result = act();
      for (const follower of this.#followers) follower.follow(this.#game);
      this.#schedule();
      return result;
    } catch (error) {
      this.#hasCrashed = true;
      showFailure("crashed", error);
      return undefined;
    }
  }

  #catchUp(now: number): void {
    const ticks = this.#clock.takeTicks(now, this.#game.ticksBetweenFrames());
    for (let tick = 0; tick < ticks; tick++) {
      this.#isStale ||= !this.#game.isAtRest();
      this.#game.tick();
    }
  }

  /** A hidden page gets no frames, so it then sleeps until it is shown. */
  #schedule(): void {
    clearTimeout(this.#alarm);
    const idleTicks = this.#isStale ? 0 : this.#game.ticksBetweenFrames() - 1;
    if (idleTicks === 0) this.#askForFrame();
    else this.#alarm = setTimeout(() => this.#askForFrame(), idleTicks * TICK_MS);
  }

  #askForFrame(): void {
    if (this.#hasAskedForFrame) return;
    this.#hasAskedForFrame = true;
    requestAnimationFrame((now) => {
      this.#hasAskedForFrame = false;
      this.frame(now);
    });
  }
}
