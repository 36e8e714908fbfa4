// Makes the game's sound where there is no audio worklet.

import type { Block, Cue, SoundSetup } from "../messages";
import { obey, openSpeaker } from "../speaker";

declare const self: DedicatedWorkerGlobalScope;

self.onmessage = ({ data: setup }: MessageEvent<SoundSetup>) => {
  const speaker = openSpeaker(setup);
  self.onmessage = ({ data }: MessageEvent<Block | Cue>) => {
    if (data.kind === "block") {
      speaker.fill(data.left, data.right);
      self.postMessage(data, [data.left.buffer, data.right.buffer]);
    } else {
      obey(speaker, data);
    }
  };
};
