// The last step of `web/build`, and the only one that a change to the page's code needs.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { DIST, pack } from "./pack.js";

const MIB = 1 << 20;
const MOST_BYTES = 2.5 * MIB;

const site = await pack();
await rm(DIST, { recursive: true, force: true });
await mkdir(DIST);
let total = 0;
for (const [name, bytes] of site) {
  await writeFile(new URL(name, DIST), bytes);
  total += gzipSync(bytes).length;
}
console.log(`web/dist: ${site.size} files, ${(total / MIB).toFixed(2)} MiB compressed`);
if (total > MOST_BYTES) {
  console.error(`That is over the limit of ${MOST_BYTES / MIB} MiB.`);
  process.exitCode = 1;
}
