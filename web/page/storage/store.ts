// Keeps the game's files in the browser.
//
// The game needs an answer at once, so it works on a copy in memory, which is loaded before it
// starts. What it changes is written behind it, one transaction at a time. If the stored file is not
// the version that this tab last wrote or started with, another tab has been there, and the two are
// merged inside the transaction. Each tab tells the others what it has written.

import { Files, mergeFile } from "#game";
import type { Follower } from "../driver";
import { notify, withdraw } from "../notices";
import { Database, STORAGE_NAME, type Version } from "./database";
import { type Change, Journal } from "./journal";

/** As on the desktop. */
const RETRY_MS = 3000;

export class Store implements Follower {
  readonly files = new Files();
  readonly #database = new Database();
  readonly #journal = new Journal();
  readonly #tabs = new BroadcastChannel(STORAGE_NAME);
  /** The `id` of the version of each file that this tab last wrote or started with. */
  readonly #known = new Map<string, number>();
  /** Changes that are waiting, or are in a transaction that has not ended. */
  readonly #unwritten = new Map<string, Change>();
  #isWriting = false;
  /** What the player has been told is wrong, while it still is. */
  #trouble: "storageFull" | "storageRefused" | undefined;
  #hasAskedToPersist = false;

  /** If the browser refuses, the store starts empty and says so. */
  static async open(): Promise<Store> {
    const store = new Store();
    await store.#load();
    return store;
  }

  follow(): void {
    for (const name of this.files.takeChanged()) this.#queue(name);
    if (this.#unwritten.size > 0 && !this.#isWriting) void this.#writeAll();
  }

  /** Makes sure, before it returns, that no change is lost if the page ends now. */
  secure(): void {
    this.#journal.keep(this.#unwritten);
  }

  async #load(): Promise<void> {
    this.#tabs.onmessage = ({ data: names }) => this.#refresh(names);
    // Before the files, since a tab that is still open drops its journal once they are written.
    const recovered = this.#journal.recover();
    const stored = await this.#database.read().catch((error) => this.#complain(error));
    for (const [name, { bytes, id }] of stored ?? []) {
      this.files.set(name, bytes);
      this.#known.set(name, id);
    }
    const latest = new Map<string, Change>(stored ?? []);
    for (const [name, change] of recovered) {
      const other = latest.get(name);
      if (other?.id === change.id) continue;
      const [older, newer] = other && other.time > change.time ? [change, other] : [other, change];
      latest.set(name, combine(name, older, newer));
      this.files.set(name, latest.get(name)?.bytes);
      this.#queue(name);
    }
    if (this.#journal.isInUse) this.secure();
  }

  #queue(name: string): void {
    this.#unwritten.set(name, { bytes: this.files.get(name), id: Math.random(), time: Date.now() });
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#unwritten.size > 0) {
      try {
        await this.#write(new Map(this.#unwritten));
        if (this.#trouble) withdraw(this.#trouble);
        this.#trouble = undefined;
      } catch (error) {
        this.#complain(error);
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    }
    this.#isWriting = false;
  }

  async #write(batch: Map<string, Change>): Promise<void> {
    const merged: string[] = [];
    await this.#database.update(batch, (name, change, stored): Version | undefined => {
      const isContested = stored !== undefined && stored.id !== this.#known.get(name);
      if (isContested) merged.push(name);
      const { bytes, id, time } = isContested ? combine(name, stored, change) : change;
      return bytes && { bytes, id, time };
    });
    // A merged version has an `id` of its own, so it is merged again with the next change. The game
    // may have read the file before, and then would write over what the other tab added.
    for (const [name, change] of batch) {
      this.#known.set(name, change.id);
      if (this.#unwritten.get(name) === change) this.#unwritten.delete(name);
    }
    if (this.#journal.isInUse) this.secure();
    this.#tabs.postMessage([...batch.keys()]);
    if (merged.length > 0) void this.#refresh(merged);
    if ([...batch.keys()].some((name) => name.startsWith("records/"))) this.#askToPersist();
  }

  /** Brings the copy in memory up to date, but for files that the game has just changed. */
  async #refresh(names: string[]): Promise<void> {
    const stored = await this.#database.read(names).catch(() => undefined);
    for (const name of names) {
      if (stored && !this.#unwritten.has(name)) this.files.set(name, stored.get(name)?.bytes);
    }
  }

  /** Firefox puts this to the player, so it waits until there is a win to keep. */
  #askToPersist(): void {
    if (!this.#hasAskedToPersist) navigator.storage?.persist().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  #complain(error: unknown): undefined {
    if (this.#trouble) return;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.#trouble = isFull ? "storageFull" : "storageRefused";
    console.warn(`cannot save: ${error}`);
    notify(this.#trouble);
  }
}

function combine(name: string, older: Change | undefined, newer: Change): Change {
  if (!older?.bytes || !newer.bytes) return newer;
  return { bytes: mergeFile(name, older.bytes, newer.bytes), id: Math.random(), time: newer.time };
}
