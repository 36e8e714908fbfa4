// Fingers on a tab's screen. Places are in CSS pixels.

/** @typedef {[x: number, y: number]} Place */

export class Fingers {
  #screen;
  #tab;

  /**
   * @param {import("./tab.js").Tab} tab
   * @param {import("playwright-core").CDPSession} screen
   */
  constructor(tab, screen) {
    this.#tab = tab;
    this.#screen = screen;
  }

  /** @param {import("./tab.js").Tab} tab */
  static async on(tab) {
    return new Fingers(tab, await tab.page.context().newCDPSession(tab.page));
  }

  /** @param {Place} place */
  tap(place) {
    return this.#gesture([place]);
  }

  /**
   * @param {Place} from
   * @param {Place} to
   */
  swipe(from, to) {
    return this.#gesture([from], [to]);
  }

  /**
   * Slower than a swipe.
   * @param {Place} from
   * @param {Place} to
   */
  async drag(from, to) {
    await Promise.all([this.#send("touchStart", [from]), this.#send("touchMove", [to])]);
    await this.#tab.ticks(15);
    await this.#send("touchEnd", []);
  }

  /**
   * Two fingers on one row, each `from` and then `to` pixels away from their middle.
   * @param {Place} middle
   * @param {number} from
   * @param {number} to
   */
  pinch([x, y], from, to) {
    /** @type {(far: number) => Place[]} */
    const pair = (far) => [
      [x - far, y],
      [x + far, y],
    ];
    return this.#gesture(pair(from), pair(to));
  }

  /**
   * Sent together, so that a stall cannot make it a finger that is held.
   * @param {Place[]} landing
   * @param {Place[][]} moves
   */
  async #gesture(landing, ...moves) {
    await Promise.all([
      this.#send("touchStart", landing),
      ...moves.map((places) => this.#send("touchMove", places)),
      this.#send("touchEnd", []),
    ]);
    await this.#tab.ticks(20);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Place[]} places
   */
  #send(type, places) {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    return this.#screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
