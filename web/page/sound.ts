// The game's sound, made off the page's thread by another copy of the module.
//
// That runs in an audio worklet. Plain HTTP has no worklets, so there it runs in a worker, and the
// page passes on each block of samples through the older `ScriptProcessorNode`.

import type { Game } from "#game";
import { isInGesture, scriptAddress } from "./dom";
import type { Follower } from "./driver";
import { type Block, type Cue, type Mood, SOUND_PROCESSOR, type SoundSetup } from "./messages";

/** About 40 ms: the worker has that long to fill a block, and the page to pass it on. */
const BLOCK_FRAMES = 2048;

interface Output {
  postMessage(cue: Cue): void;
}

export class Sound implements Follower {
  readonly #module: WebAssembly.Module;
  #context: AudioContext | undefined;
  /** None until the sounds are synthesised. Those asked for meanwhile would come late. */
  #output: Output | undefined;
  #hasOpened = false;
  #isAudible = false;
  #sentMood = "";

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  play(sound: number): void {
    if (this.#context?.state === "running") this.#output?.postMessage({ kind: "play", sound });
  }

  follow(game: Game): void {
    this.#setAudible(game.volume() > 0 && !document.hidden);
    const mood: Mood = [game.volume(), game.musicVolume(), game.soundscape(), game.wantsAmbience()];
    if (this.#output && mood.join() !== this.#sentMood) {
      this.#sentMood = mood.join();
      this.#output.postMessage({ kind: "mood", mood });
    }
  }

  /** A browser starts sound only in a gesture, and a phone stops it again for a call. */
  #setAudible(isAudible: boolean): void {
    const hasChanged = isAudible !== this.#isAudible;
    this.#isAudible = isAudible;
    if (!isAudible) {
      if (hasChanged) this.#context?.suspend().catch(staySilent);
    } else if (!this.#hasOpened) {
      if (isInGesture()) this.#open().catch(staySilent);
    } else if (hasChanged || (this.#context?.state !== "running" && isInGesture())) {
      this.#context?.resume().catch(staySilent);
    }
  }

  async #open(): Promise<void> {
    this.#hasOpened = true;
    const context = new AudioContext();
    this.#context = context;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const setup = { module: this.#module, rate: context.sampleRate, seed };
    this.#output = await inWorklet(context, setup).catch(() => inWorker(context, setup));
  }
}

function staySilent(error: unknown): void {
  console.info(`no sound: ${error}`);
}

async function inWorklet(context: AudioContext, setup: SoundSetup): Promise<Output> {
  await context.audioWorklet.addModule(scriptAddress(SOUND_WORKLET));
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: setup };
  const node = new AudioWorkletNode(context, SOUND_PROCESSOR, options);
  await new Promise((ready, fail) => {
    node.port.onmessage = ready;
    node.onprocessorerror = fail;
  });
  node.connect(context.destination);
  return node.port;
}

async function inWorker(context: AudioContext, setup: SoundSetup): Promise<Output> {
  const worker = new Worker(scriptAddress(SOUND_WORKER), { name: "sound" });
  const lend = (block: Block) => worker.postMessage(block, [block.left.buffer, block.right.buffer]);
  let filled: Block | undefined;

  const node = context.createScriptProcessor(BLOCK_FRAMES, 0, 2);
  node.onaudioprocess = ({ outputBuffer }) => {
    for (const [channel, samples] of [filled?.left, filled?.right].entries()) {
      if (samples) outputBuffer.copyToChannel(samples, channel);
      else outputBuffer.getChannelData(channel).fill(0);
    }
    if (filled) lend(filled);
    filled = undefined;
  };

  worker.postMessage(setup);
  const channel = () => new Float32Array(BLOCK_FRAMES);
  lend({ kind: "block", left: channel(), right: channel() });
  await new Promise((ready, fail) => {
    worker.onmessage = ({ data }) => {
      filled = data;
      ready(undefined);
    };
    worker.onerror = fail;
  });
  node.connect(context.destination);
  return worker;
}
