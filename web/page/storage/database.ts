// The files in IndexedDB, each under the name that it has on the desktop.

import { FOLDER } from "../dom";

/** Also the name of the channel between tabs, and the start of each journal's. */
export const STORAGE_NAME = `stone-maze ${FOLDER}`;
const FILES = "files";

export interface Version {
  bytes: Uint8Array;
  /** Random, and new with each write. */
  id: number;
  /** When the game made it, by `Date.now`. */
  time: number;
}

export class Database {
  #connection: Promise<IDBDatabase> | undefined;

  /** Those of `names` that are stored, or with no names, every file. */
  async read(names?: string[]): Promise<Map<string, Version>> {
    const found = new Map<string, Version>();
    await this.#transact("readonly", async (files) => {
      const wanted = names ?? (await resultOf(files.getAllKeys())).map(String);
      const reads = wanted.map(async (name) => {
        const version: Version | undefined = await resultOf(files.get(name));
        if (version) found.set(name, version);
      });
      await Promise.all(reads);
    });
    return found;
  }

  /** Replaces or removes files as `decide` says, all or none, with no other tab coming between. */
  update<T>(
    changes: Map<string, T>,
    decide: (name: string, change: T, stored: Version | undefined) => Version | undefined,
  ): Promise<void> {
    return this.#transact("readwrite", async (files) => {
      const updates = Array.from(changes, async ([name, change]) => {
        const version = decide(name, change, await resultOf(files.get(name)));
        if (version) files.put(version, name);
        else files.delete(name);
      });
      await Promise.all(updates);
    });
  }

  async #transact(
    mode: IDBTransactionMode,
    work: (files: IDBObjectStore) => Promise<void>,
  ): Promise<void> {
    try {
      this.#connection ??= connect();
      const transaction = (await this.#connection).transaction(FILES, mode);
      const committed = new Promise((done, fail) => {
        transaction.oncomplete = done;
        transaction.onabort = () => fail(transaction.error);
      });
      const worked = work(transaction.objectStore(FILES)).catch((error) => {
        if (transaction.error) throw transaction.error;
        transaction.abort();
        throw error;
      });
      await Promise.all([worked, committed]);
    } catch (error) {
      // iOS cuts the connection of a page in the background, so the next try makes a new one.
      this.#connection?.then((old) => old.close()).catch(() => {});
      this.#connection = undefined;
      throw error;
    }
  }
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(STORAGE_NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const connection = await resultOf(request);
  // An open connection would hold up a later version of the site that has to change the database.
  connection.onversionchange = () => connection.close();
  return connection;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}
