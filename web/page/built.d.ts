// What `tools/pack.js` writes into the page's script.

/** The packed WebAssembly module: its name in the site's folder, and its size. */
declare const MODULE_FILE: string;
declare const MODULE_BYTES: number;

/**
 * The code of each other thread. A page carries it along, so that it needs no file once it has
 * started, and cannot meet one from a newer version of the site.
 */
declare const SEARCH_WORKER: string;
declare const SOUND_WORKER: string;
declare const SOUND_WORKLET: string;
