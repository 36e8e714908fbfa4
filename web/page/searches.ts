// Runs the game's searches in workers, each a copy of the module that takes one at a time.
//
// A worker shares no memory with the page and reads no message while it searches, so the only way
// to cancel a search is to end its worker. Another starts in milliseconds from the compiled module.

import type { Game, Task } from "#game";
import { scriptAddress } from "./dom";
import type { Driver, Follower } from "./driver";
import type { Question, Reply } from "./messages";
import { notify } from "./notices";

/** Enough for all that can go on at once: a level's par, the stuck check, a hint and a long search. */
const MOST_WORKERS = 4;
/** Most cancelled searches end by themselves within this time, which spares their worker. */
const GRACE_MS = 200;
/** A module's memory never shrinks, so a worker that has needed more is ended, to give it back. */
const MOST_IDLE_BYTES = 64 << 20;

interface Search {
  task: Task;
  question: Uint8Array;
}

export class Searches implements Follower {
  readonly #module: WebAssembly.Module;
  readonly #driver: Driver;
  readonly #script = scriptAddress(SEARCH_WORKER);
  readonly #waiting: Search[] = [];
  readonly #idle: Worker[] = [];
  readonly #busy = new Map<Worker, { task: Task; began: number }>();

  constructor(module: WebAssembly.Module, driver: Driver) {
    this.#module = module;
    this.#driver = driver;
  }

  follow(game: Game): void {
    for (let task = game.takeTask(); task; task = game.takeTask()) {
      const question = task.question();
      if (question) this.#waiting.push({ task, question });
      else task.run();
    }
    for (const [worker, { task, began }] of this.#busy) {
      if (!task.isWanted() && performance.now() - began > GRACE_MS) this.#abandon(worker);
    }
    while (this.#busy.size < MOST_WORKERS) {
      const search = this.#waiting.shift();
      if (!search) break;
      if (search.task.isWanted()) this.#begin(search);
      else search.task.free();
    }
  }

  #begin({ task, question: bytes }: Search): void {
    const worker = this.#idle.pop() ?? this.#startWorker();
    this.#busy.set(worker, { task, began: performance.now() });
    const question: Question = { bytes, limitMs: task.timeLimit() };
    worker.postMessage(question, [bytes.buffer]);
  }

  #startWorker(): Worker {
    const worker = new Worker(this.#script, { name: "search" });
    const receive = (reply: Reply) => this.#driver.input(() => this.#receive(worker, reply));
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) => receive({ kind: "failure", cause: message });
    worker.postMessage(this.#module);
    return worker;
  }

  #receive(worker: Worker, reply: Reply): void {
    const task = this.#busy.get(worker)?.task;
    if (!task) return;
    switch (reply.kind) {
      case "progress":
        task.report(reply.positions, reply.percent);
        break;
      case "answer":
        this.#busy.delete(worker);
        if (reply.memoryBytes > MOST_IDLE_BYTES) worker.terminate();
        else this.#idle.push(worker);
        if (task.isWanted()) task.finish(reply.bytes);
        else task.free();
        break;
      case "failure":
        console.error(`a search failed: ${reply.cause}`);
        if (task.isWanted()) notify("searchFailed");
        this.#abandon(worker);
        break;
    }
  }

  /** Freeing a task tells the game to stop waiting for it. */
  #abandon(worker: Worker): void {
    worker.terminate();
    this.#busy.get(worker)?.task.free();
    this.#busy.delete(worker);
  }
}
