// Answers one question after another, for `searches.ts`.

import { answer, initSync, type Watcher } from "#game";
import type { Question, Reply } from "../messages";

declare const self: DedicatedWorkerGlobalScope;

/** A search tells of its progress far more often than anyone could read it. */
const PROGRESS_MS = 50;

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const { memory } = initSync({ module });
  self.onmessage = ({ data: question }: MessageEvent<Question>) => {
    try {
      const bytes = answer(question.bytes, watcher(question.limitMs));
      send({ kind: "answer", bytes, memoryBytes: memory.buffer.byteLength }, [bytes.buffer]);
    } catch (error) {
      send({ kind: "failure", cause: String(error) });
    }
  };
};

function watcher(limitMs: number): Watcher {
  const began = performance.now();
  let reported = began;
  return {
    isSpent: () => performance.now() - began > limitMs,
    report(positions, percent) {
      if (performance.now() - reported < PROGRESS_MS) return;
      reported = performance.now();
      send({ kind: "progress", positions, percent });
    },
  };
}

function send(reply: Reply, transfer: Transferable[] = []): void {
  self.postMessage(reply, transfer);
}
