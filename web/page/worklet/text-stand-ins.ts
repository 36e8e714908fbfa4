// The module's bindings make a text encoder and decoder as they load, and a worklet has neither.
// A speaker passes no text but a panic's message, for which ASCII will do.

class AsciiDecoder {
  decode(bytes: Uint8Array = new Uint8Array()): string {
    return String.fromCharCode(...bytes);
  }
}

Object.assign(globalThis, { TextDecoder: AsciiDecoder, TextEncoder: class {} });
