// One tab with the game in it, and what a player can do there.

import { setTimeout } from "node:timers/promises";

/** Only a test that is failing waits this long. */
export const PATIENCE_MS = 60_000;
/** @type {Record<string, string>} */
const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

/**
 * Waits until `look` gives something truthy, and returns that.
 * @template T
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(look) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await setTimeout(25)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`waited in vain for ${look}`);
}

export class Tab {
  /** What the game has printed and no test has yet read. @type {string[]} */
  #reports = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("console", (line) => line.type() === "info" && this.#reports.push(line.text()));
  }

  async started() {
    await this.page.waitForFunction(() => window.probe.frames > 0);
  }

  async reload() {
    this.#reports = [];
    await this.page.reload();
    await this.started();
  }

  /**
   * The next line that the game prints with this first word.
   * @param {string} word
   */
  async report(word) {
    const line = await until(() => this.#reports.find((it) => it.startsWith(`${word} `)));
    this.#reports.splice(0, this.#reports.indexOf(line) + 1);
    return line;
  }

  /** Waits for a level to open, and gives its hash. */
  async level() {
    const line = await this.report("level");
    await this.ticks(2);
    return line.slice(line.lastIndexOf(" ") + 1);
  }

  /**
   * Lets the game tick at least so often. A busy machine only makes it more.
   * @param {number} count
   */
  ticks(count) {
    return this.page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.ticks(2);
    }
  }

  /** @param {string} moves In LURD. */
  async walk(moves) {
    for (const move of moves.toLowerCase()) {
      const [key, { keyboard }] = [ARROWS[move] ?? move, this.page];
      // Sent together, so that a stall between the two cannot make it a held key.
      await Promise.all([keyboard.down(key), keyboard.up(key)]);
      await this.ticks(8);
    }
  }

  /**
   * Drops a file on the page.
   * @param {string} name
   * @param {string} text
   */
  drop(name, text) {
    return this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text], file.name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, text },
    );
  }

  probe() {
    return this.page.evaluate(() => ({ ...window.probe, loudness: window.probe.loudness() }));
  }

  /** The picture, as something to compare. */
  picture() {
    return this.page.evaluate(() => document.querySelector("canvas")?.toDataURL());
  }

  /** How many pixels of the picture's middle row are bright, which shows a small level's zoom. */
  litWidth() {
    return this.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const row = canvas?.getContext("2d")?.getImageData(0, canvas.height * 0.47, canvas.width, 1);
      return row?.data.filter((red, at) => at % 4 === 0 && red > 90).length ?? 0;
    });
  }

  /** What the page itself is saying over the game. */
  notices() {
    return this.page.getByRole("alert").innerText();
  }

  /** What IndexedDB holds, by name. */
  async files() {
    const files = await this.page.evaluate(async () => {
      /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
      const result = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const name = `stone-maze ${new URL(".", location.href).pathname}`;
      const store = (await result(indexedDB.open(name))).transaction("files").objectStore("files");
      const [names, all] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      return names.map((it, at) => ({ name: String(it), bytes: all[at].bytes }));
    });
    return new Map(files.map(({ name, bytes }) => [name, Buffer.from(bytes)]));
  }

  async settings() {
    return String((await this.files()).get("settings.toml") ?? "");
  }

  /**
   * The stored records of a level, from the second line of their file.
   * @param {string} hash
   * @returns {Promise<{ steps: number, hinted: boolean }[]>}
   */
  async records(hash) {
    const head = (await this.files()).get(`records/stone-${hash}.records`);
    return head ? JSON.parse(String(head).split("\n")[1] ?? "").records : [];
  }
}
