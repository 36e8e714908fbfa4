// Changes that IndexedDB has not confirmed when a page is hidden or closed.
//
// A closing page cannot wait for a transaction, but it can write to `localStorage`, which answers
// at once. Each tab has a key of its own there, and the next page to start takes over what it finds.

import { STORAGE_NAME } from "./database";

/** A file as the game has left it. With no bytes, it was removed. */
export interface Change {
  bytes: Uint8Array | undefined;
  id: number;
  time: number;
  /** The `id` of the stored version that it was made from, if there was one. */
  replaces?: number | undefined;
}

/** Each byte is one character of `text`. */
type Entry = Omit<Change, "bytes"> & { name: string; text?: string };

const KEY_PREFIX = `${STORAGE_NAME} journal-1 `;

export class Journal {
  readonly #key = KEY_PREFIX + Math.random();
  /** The keys whose changes are this page's to store. */
  #keys: string[] = [];

  get isInUse(): boolean {
    return this.#keys.length > 0;
  }

  /** The changes that other pages have left, the oldest first. */
  recover(): [name: string, change: Change][] {
    try {
      this.#keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    } catch {
      // The browser keeps nothing for this site, which the store finds out too.
    }
    return this.#keys.flatMap(read).sort(([, a], [, b]) => a.time - b.time);
  }

  /** Keeps `changes` in place of all that was kept or recovered before. */
  keep(changes: Map<string, Change>): void {
    try {
      const kept = changes.size > 0 ? [this.#key] : [];
      for (const key of kept)
        localStorage.setItem(key, JSON.stringify(Array.from(changes, toEntry)));
      for (const key of this.#keys) if (!kept.includes(key)) localStorage.removeItem(key);
      this.#keys = kept;
    } catch {
      // It is refused or full. The transaction that is under way may still get through.
    }
  }
}

function toEntry([name, { bytes, ...rest }]: [string, Change]): Entry {
  if (!bytes) return { name, ...rest };
  return { name, ...rest, text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

function read(key: string): [string, Change][] {
  try {
    const entries: Entry[] = JSON.parse(localStorage.getItem(key) ?? "[]");
    return entries.map(({ name, text, ...rest }) => {
      const bytes = text === undefined ? text : Uint8Array.from(text, (it) => it.charCodeAt(0));
      if (typeof name !== "string") throw new TypeError("a change has no name");
      return [name, { bytes, ...rest }];
    });
  } catch (error) {
    console.warn(`${key} is damaged: ${error}`);
    return [];
  }
}
