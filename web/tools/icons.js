// The site's icons, enlarged from the one that the game draws.

import { PNG } from "pngjs";
import { icon, initSync } from "#game";

const CLEAR = [0, 0, 0, 0];
const SLATE = [0x2e, 0x2a, 0x3d, 0xff];

/**
 * @param {Buffer} module
 * @returns {[name: string, bytes: Buffer][]}
 */
export function icons(module) {
  initSync({ module });
  const art = icon();
  return [
    ["icon-192.png", enlarge(art, 192, 1, CLEAR)],
    ["icon-512.png", enlarge(art, 512, 1, CLEAR)],
    // A home screen may cut this one to a circle.
    ["icon-maskable.png", enlarge(art, 512, 0.6, SLATE)],
  ];
}

/**
 * A PNG of `side` pixels, of which `art` spans at most `share`.
 * @param {Uint8Array} art
 * @param {number} side
 * @param {number} share
 * @param {number[]} background
 */
function enlarge(art, side, share, background) {
  const artSide = Math.sqrt(art.length / 4);
  const scale = Math.floor((side * share) / artSide);
  const margin = (side - scale * artSide) / 2;
  const picture = new PNG({ width: side, height: side });
  for (let pixel = 0; pixel < side * side; pixel++) {
    const x = Math.floor(((pixel % side) - margin) / scale);
    const y = Math.floor((Math.floor(pixel / side) - margin) / scale);
    const at = 4 * (y * artSide + x);
    const isArt = x >= 0 && x < artSide && art[at + 3];
    picture.data.set(isArt ? art.subarray(at, at + 4) : background, 4 * pixel);
  }
  return PNG.sync.write(picture);
}
