// What the sound worklet and the sound worker have in common.

import { initSync, Speaker } from "#game";
import type { Cue, SoundSetup } from "./messages";

export function openSpeaker({ module, rate, seed }: SoundSetup): Speaker {
  initSync({ module });
  const speaker = Speaker.open(rate, seed);
  if (!speaker) throw new Error(`cannot make sound at ${rate} samples a second`);
  return speaker;
}

export function obey(speaker: Speaker, cue: Cue): void {
  if (cue.kind === "play") speaker.play(cue.sound);
  else speaker.follow(...cue.mood);
}
