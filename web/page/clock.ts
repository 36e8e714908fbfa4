// Turns time into ticks, so that the game's speed is the same whatever the display's rate.

export const TICK_MS = 1000 / 60;
/** A late frame makes up this many ticks at most; the rest of a stall is dropped. */
const MOST_LATE_TICKS = 4;

export class Clock {
  /** The moment that the last tick stands for. */
  #ticked = performance.now();

  /** How many ticks are due, for a game that was allowed to sleep through `slept` of them. */
  takeTicks(now: number, slept: number): number {
    const due = Math.floor(this.#ticksSince(now));
    this.#ticked += due * TICK_MS;
    return Math.min(due, slept + MOST_LATE_TICKS);
  }

  /** How far past the last tick `now` is, in 256ths of a tick. */
  ahead(now: number): number {
    return Math.min(255, Math.floor(256 * this.#ticksSince(now)));
  }

  /** A frame's time is that of its start, which may be before an input that has already come. */
  #ticksSince(now: number): number {
    return Math.max(0, now - this.#ticked) / TICK_MS;
  }
}
