// Watches a page from inside, by wrapping what the browser gives it. The site has no test hooks.

/**
 * @typedef {object} Probe
 * @property {number} frames How many the game has drawn.
 * @property {{ state: "running" | "answered" | "ended", reports: number }[]} searches
 * @property {() => number} loudness The largest sample that has just gone to the speakers.
 */

/** Runs in the page, before the page's own script. */
export function installProbe() {
  /** @type {AnalyserNode[]} */
  const meters = [];
  window.probe = {
    frames: 0,
    searches: [],
    loudness() {
      const peaks = meters.map((meter) => {
        const samples = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(samples);
        return Math.max(...samples);
      });
      return Math.max(0, ...peaks);
    },
  };

  CanvasRenderingContext2D.prototype.putImageData = new Proxy(
    CanvasRenderingContext2D.prototype.putImageData,
    {
      apply(put, context, parameters) {
        window.probe.frames++;
        return Reflect.apply(put, context, parameters);
      },
    },
  );

  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, node, parameters) {
      meters.push(new AnalyserNode(node.context, { fftSize: 16384 }));
      Reflect.apply(connect, node, [meters.at(-1)]);
      return Reflect.apply(connect, node, parameters);
    },
  });

  window.Worker = class extends Worker {
    /** @type {Probe["searches"][number] | undefined} */
    #search;

    /** @param {ConstructorParameters<typeof Worker>} parameters */
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        if (this.#search && data.kind === "progress") this.#search.reports++;
        if (this.#search && data.kind === "answer") this.#search.state = "answered";
      });
    }

    /** @type {(message: object, transfer?: Transferable[] | StructuredSerializeOptions) => void} */
    postMessage(message, transfer) {
      if ("limitMs" in message) {
        this.#search = { state: "running", reports: 0 };
        window.probe.searches.push(this.#search);
      }
      Reflect.apply(super.postMessage, this, [message, transfer]);
    }

    terminate() {
      if (this.#search?.state === "running") this.#search.state = "ended";
      super.terminate();
    }
  };
}
