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
/** The waits before the files are read again, if they could not be at the start. */
const REREAD_MS = [100, 400];

export class Store implements Follower {
  readonly files = new Files();
  readonly #database = new Database();
  readonly #journal = new Journal();
  readonly #tabs = new BroadcastChannel(STORAGE_NAME);
  /** The `id` of the version of each file that this tab last wrote or started with. */
  readonly #known = new Map<string, number>();
  /** Changes that are waiting, or are in a transaction that has not ended. */
  readonly #unwritten = new Map<string, Change>();
  /** If the files could not be read, the game has started afresh, and must write over none. */
  #hasLoaded = false;
  #isWriting = false;
  /** What the player has been told is wrong, while it still is. */
  #trouble: "storageFull" | "storageRefused" | undefined;
  #hasAskedToPersist = false;

  /** If the browser refuses, the store starts empty, says so, and stores nothing. */
  static async open(): Promise<Store> {
    const store = new Store();
    await store.#load();
    return store;
  }

  follow(): void {
    for (const name of this.files.takeChanged()) this.#queue(name);
    if (this.#hasLoaded && this.#unwritten.size > 0 && !this.#isWriting) void this.#writeAll();
  }

  /** Makes sure, before it returns, that no change is lost if the page ends now. */
  secure(): void {
    if (this.#hasLoaded) this.#journal.keep(this.#unwritten);
  }

  async #load(): Promise<void> {
    this.#tabs.onmessage = ({ data: names }) => this.#refresh(names);
    // Before the files, since a tab that is still open drops its journal once they are written.
    const recovered = this.#journal.recover();
    const stored = await this.#readAll().catch((error) => this.#complain(error));
    if (!stored) return;
    this.#hasLoaded = true;
    for (const [name, { bytes, id }] of stored) {
      this.files.set(name, bytes);
      this.#known.set(name, id);
    }
    const latest = new Map<string, Change>(stored);
    for (const [name, change] of recovered) {
      const other = latest.get(name);
      // Another tab has removed the file since, as when it has won that game.
      const isOutdated = change.replaces !== undefined && !other;
      if (isOutdated || other?.id === change.id) continue;
      const [older, newer] = other && other.time > change.time ? [change, other] : [other, change];
      latest.set(name, combine(name, older, newer));
      this.files.set(name, latest.get(name)?.bytes);
      this.#queue(name);
    }
    if (this.#journal.isInUse) this.secure();
  }

  #readAll(): Promise<Map<string, Version>> {
    const read = () => this.#database.read();
    return REREAD_MS.reduce((tried, wait) => tried.catch(() => sleep(wait).then(read)), read());
  }

  #queue(name: string): void {
    const [bytes, replaces] = [this.files.get(name), this.#known.get(name)];
    this.#unwritten.set(name, { bytes, id: Math.random(), time: Date.now(), replaces });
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
        if (isQuotaError(error)) await this.#writeWhatFits();
        await sleep(RETRY_MS);
      }
    }
    this.#isWriting = false;
  }

  /**
   * One large file must not keep a record from being stored. A save goes with its base, whose name
   * is the same up to the first dot. Removals wait, since what replaces them may be what has no room.
   */
  async #writeWhatFits(): Promise<void> {
    const groups = new Map<string, Map<string, Change>>();
    for (const [name, change] of this.#unwritten) {
      const [stem = name] = name.split(".");
      if (change.bytes) groups.set(stem, (groups.get(stem) ?? new Map()).set(name, change));
    }
    for (const group of groups.values()) await this.#write(group).catch(() => {});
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
      if (change.bytes) this.#known.set(name, change.id);
      else this.#known.delete(name);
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
      if (!stored || this.#unwritten.has(name)) continue;
      this.files.set(name, stored.get(name)?.bytes);
      if (!stored.has(name)) this.#known.delete(name);
    }
  }

  /** Firefox puts this to the player, so it waits until there is a win to keep. */
  #askToPersist(): void {
    if (!this.#hasAskedToPersist) navigator.storage?.persist().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  #complain(error: unknown): undefined {
    if (this.#trouble) return;
    this.#trouble = isQuotaError(error) ? "storageFull" : "storageRefused";
    console.warn(`cannot save: ${error}`);
    notify(this.#trouble);
  }
}

function isQuotaError(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

function combine(name: string, older: Change | undefined, newer: Change): Change {
  if (!older?.bytes || !newer.bytes) return newer;
  return { bytes: mergeFile(name, older.bytes, newer.bytes), id: Math.random(), time: newer.time };
}
