// Makes the site's files from the module, its bindings and the page's code.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { icons } from "./icons.js";

const WEB = new URL("..", import.meta.url);
export const DIST = new URL("dist/", WEB);
export const MODULE = new URL("target/bindings/game_bg.wasm", WEB);
// One thread, so that every machine gives the same bytes.
const XZ_OPTIONS = ["--lzma2=preset=6,pb=0", "--check=crc32", "--threads=1"];

/**
 * @param {Buffer} [module] In place of the one that was built.
 * @returns {Promise<Map<string, Buffer>>} Each file by its name.
 */
export async function pack(module) {
  module ??= await readFile(MODULE);
  const packed = execFileSync("xz", XZ_OPTIONS, { input: module, maxBuffer: module.length });
  // Some servers refuse an ending that they do not know.
  const moduleFile = `game-${shortHash(packed)}.bin`;
  const files = new Map([
    [moduleFile, packed],
    ["manifest.json", await read("page/manifest.json")],
    [
      "NOTICES.txt",
      Buffer.concat([await read("../LICENSE"), Buffer.from("\n"), await read("NOTICES.txt")]),
    ],
    ...icons(module),
  ]);
  const hashes = Object.fromEntries(Array.from(files, ([name, it]) => [name, integrity(it)]));

  const script = await bundle("page/main.ts", {
    MODULE_FILE: moduleFile,
    MODULE_BYTES: packed.length,
    SEARCH_WORKER: await bundle("page/workers/search.ts"),
    SOUND_WORKER: await bundle("page/workers/sound.ts"),
    SOUND_WORKLET: await bundle("page/worklet/sound.ts"),
  });
  const style = await bundle("page/style.css");
  const page = fill(String(await read("page/index.html")), {
    "{script-hash}": `'${integrity(script)}'`,
    "{style-hash}": `'${integrity(style)}'`,
    "<!-- style -->": `<style>${style}</style>`,
    "<!-- script -->": `<script>${script}</script>`,
  });
  const version = shortHash(page + JSON.stringify(hashes));
  const service = await bundle("page/workers/service.ts", {
    VERSION: version,
    MODULE_FILE: moduleFile,
    FILES: hashes,
  });
  files.set("index.html", Buffer.from(fill(page, { "{version}": version })));
  files.set("service-worker.js", Buffer.from(service));
  return files;
}

/** @param {string} path */
function read(path) {
  return readFile(new URL(path, WEB));
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
async function bundle(entry, constants = {}) {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(entry, WEB))],
    define: Object.fromEntries(values),
    bundle: true,
    // NOTICES.txt has them.
    legalComments: "none",
    minify: true,
    charset: "utf8",
    // Older than the game needs, so that an old browser gets as far as being told so.
    target: "es2020",
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {string} template
 * @param {Record<string, string>} parts
 */
function fill(template, parts) {
  return Object.entries(parts).reduce((text, [gap, part]) => {
    if (!text.includes(gap)) throw new Error(`index.html has no ${gap}`);
    return text.replace(gap, () => part);
  }, template);
}

/** @param {string | Buffer} content */
function integrity(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/** @param {string | Buffer} content */
function shortHash(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}
