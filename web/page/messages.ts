// What the page and its other threads send one another.

/** A search worker's first message is the module, and each later one is this. */
export interface Question {
  bytes: Uint8Array;
  limitMs: number;
}

export type Reply =
  | { kind: "progress"; positions: number; percent: number }
  | { kind: "answer"; bytes: Uint8Array; memoryBytes: number }
  | { kind: "failure"; cause: string };

/** What a thread needs to begin making sound. */
export interface SoundSetup {
  module: WebAssembly.Module;
  rate: number;
  seed: number;
}

/** The arguments of `Speaker.follow`. */
export type Mood = [
  volume: number,
  musicVolume: number,
  soundscape: number | undefined,
  hasAmbience: boolean,
];

export type Cue = { kind: "play"; sound: number } | { kind: "mood"; mood: Mood };

/** Two channels of samples. The page lends them to the sound worker, which returns them filled. */
export interface Block {
  kind: "block";
  left: Float32Array<ArrayBuffer>;
  right: Float32Array<ArrayBuffer>;
}

export const SOUND_PROCESSOR = "speaker";
