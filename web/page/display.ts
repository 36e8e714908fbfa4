// Puts the game's picture on the screen, each of its pixels a square of whole physical ones.
//
// The canvas has the picture's own size, so a frame copies little. The browser enlarges it without
// smoothing, to a size in CSS pixels that comes to a whole multiple in physical ones.

import type { Game } from "#game";
import { find } from "./dom";

export interface Size {
  width: number;
  height: number;
}

export const stage = find("stage", HTMLElement);
const canvas = find("picture", HTMLCanvasElement);

export class Display {
  readonly #memory: WebAssembly.Memory;
  readonly #context: CanvasRenderingContext2D;
  /** The sizes that the canvas was last given. */
  #fit = "";
  /** A view of the game's pixels, which costs too much to make for each frame. */
  #image: ImageData | undefined;

  constructor(memory: WebAssembly.Memory) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("the browser gives no canvas to draw on");
    this.#memory = memory;
    this.#context = context;
  }

  show(game: Game, ahead: number): void {
    const [width, height] = [game.width(), game.height()];
    this.#fitCanvas(width, height, game.scale() / devicePixelRatio);
    const address = game.draw(ahead);
    // Drawing may grow the memory, which empties every older view of it.
    const old = this.#image;
    const isCurrent =
      old?.width === width &&
      old.data.byteOffset === address &&
      old.data.length === 4 * width * height;
    const view = () => new Uint8ClampedArray(this.#memory.buffer, address, 4 * width * height);
    this.#image = isCurrent ? old : new ImageData(view(), width);
    this.#context.putImageData(this.#image, 0, 0);
  }

  #fitCanvas(width: number, height: number, cssScale: number): void {
    const fit = [width, height, cssScale].join();
    if (fit === this.#fit) return;
    this.#fit = fit;
    Object.assign(canvas, { width, height });
    canvas.style.width = `${width * cssScale}px`;
    canvas.style.height = `${height * cssScale}px`;
  }
}

/** The room that the game has, in physical pixels, to within one. */
export function stageSize(): Size {
  const { width, height } = stage.getBoundingClientRect();
  return {
    width: Math.round(width * devicePixelRatio),
    height: Math.round(height * devicePixelRatio),
  };
}

/** Calls `onChange` when the window changes size, turns, is zoomed or moves to another screen. */
export function watchStage(onChange: (size: Size) => void): void {
  let observed: ResizeObserverSize | undefined;
  const report = () => onChange(exactSize(observed));
  const observer = new ResizeObserver(([entry]) => {
    observed = entry?.devicePixelContentBoxSize?.[0];
    report();
  });
  const hasExactBox = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(stage, { box: hasExactBox ? "device-pixel-content-box" : "content-box" });

  // Zooming changes the ratio and not the physical size, and another screen the other way round.
  const watchRatio = () => {
    const onRatio = () => {
      report();
      watchRatio();
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", onRatio, { once: true });
  };
  watchRatio();
  addEventListener("resize", report);
}

/** Only the browser knows how it rounds, but its word may be stale, or for a screen it emulates. */
function exactSize(observed: ResizeObserverSize | undefined): Size {
  const rough = stageSize();
  if (!observed) return rough;
  const { inlineSize: width, blockSize: height } = observed;
  const agrees = Math.abs(width - rough.width) <= 1 && Math.abs(height - rough.height) <= 1;
  return agrees ? { width, height } : rough;
}

/** The physical pixel of the stage at which `event` happened. */
export function placeOf(event: MouseEvent): [x: number, y: number] {
  const { left, top } = stage.getBoundingClientRect();
  return [
    Math.floor((event.clientX - left) * devicePixelRatio),
    Math.floor((event.clientY - top) * devicePixelRatio),
  ];
}
