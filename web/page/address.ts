// The address's fragment, which names what is being played.

import type { Game } from "#game";
import type { Driver, Follower } from "./driver";

export class Address implements Follower {
  readonly #driver: Driver;
  /** The game's link when it was last asked. */
  #link: string | undefined;

  constructor(driver: Driver) {
    this.#driver = driver;
    addEventListener("hashchange", () => this.open());
  }

  /** Has the game open what the address names. */
  open(): void {
    const fragment = location.hash.slice(1);
    if (fragment !== "") this.#driver.input((game) => game.openLink(fragment));
  }

  /** Only a change is written, so the address stays as it was given while its maze is made. */
  follow(game: Game): void {
    const link = game.link();
    if (link === this.#link) return;
    this.#link = link;
    this.write();
  }

  /** Makes the address name what is being played. */
  write(): void {
    const address = new URL(location.href);
    address.hash = this.#link ?? "";
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // Safari and Firefox refuse after many changes in a few seconds. The next one catches up.
    }
  }
}
