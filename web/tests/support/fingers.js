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
  slide(from, to) {
    return this.#gesture([from], [to]);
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
   * @param {Place[][]} stops Where the fingers land, and then where they move to.
   */
  async #gesture(...stops) {
    const events = [...stops, []].map((places, step) =>
      this.#screen.send("Input.dispatchTouchEvent", {
        type: step === 0 ? "touchStart" : step < stops.length ? "touchMove" : "touchEnd",
        touchPoints: places.map(([x, y], id) => ({ x, y, id })),
      }),
    );
    await Promise.all(events);
    await this.#tab.ticks(12);
  }
}
