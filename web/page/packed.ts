// The module as the site holds it: packed with xz, which makes it a fifth smaller than gzip would,
// and needs nothing of the server.

import { XzReadableStream } from "xz-decompress";

export const WASM_TYPE = "application/wasm";

/** A response that `WebAssembly.compileStreaming` takes. */
export function unpack(packed: ReadableStream<Uint8Array>): Response {
  return new Response(new XzReadableStream(packed), { headers: { "Content-Type": WASM_TYPE } });
}
