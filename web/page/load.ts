// Fetches the WebAssembly module, and compiles it as it arrives.

import { unpack, WASM_TYPE } from "./packed";

/** The smallest module with a vector: it declares the type of a function that takes one. */
const VECTOR_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

export function isSupported(): boolean {
  return (
    "WebAssembly" in window && "userActivation" in navigator && WebAssembly.validate(VECTOR_PROBE)
  );
}

/** `onProgress` is told the share that has arrived. */
export async function loadModule(onProgress: (share: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(MODULE_FILE);
  if (!response.ok || !response.body) throw new Error(`${MODULE_FILE}: HTTP ${response.status}`);
  // The service worker keeps it unpacked.
  const isUnpacked = response.headers.get("Content-Type") === WASM_TYPE;
  if (isUnpacked) return WebAssembly.compileStreaming(response);

  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      arrived += chunk.length;
      onProgress(arrived / MODULE_BYTES);
      next.enqueue(chunk);
    },
    // The unpacker would wait for ever for the rest.
    flush() {
      if (arrived < MODULE_BYTES) throw new Error(`${MODULE_FILE} is cut short`);
    },
  });
  return WebAssembly.compileStreaming(unpack(response.body.pipeThrough(counter)));
}
