declare global {
  interface Window {
    probe: import("./probe.js").Probe;
  }
}

export {};
