// Makes the game's sound on the browser's audio thread.

import "./text-stand-ins";
import type { Speaker } from "#game";
import { SOUND_PROCESSOR, type SoundSetup } from "../messages";
import { obey, openSpeaker } from "../speaker";

class SpeakerProcessor extends AudioWorkletProcessor {
  readonly #speaker: Speaker;

  constructor({ processorOptions }: { processorOptions: SoundSetup }) {
    super();
    this.#speaker = openSpeaker(processorOptions);
    this.port.onmessage = ({ data }) => obey(this.#speaker, data);
    this.port.postMessage("ready");
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    const [left, right] = outputs[0] ?? [];
    if (left && right) this.#speaker.fill(left, right);
    return true;
  }
}

registerProcessor(SOUND_PROCESSOR, SpeakerProcessor);
