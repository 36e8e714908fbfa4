// A file server as plain as any: it compresses nothing, and knows only the oldest types.

import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { DIST } from "./pack.js";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** @typedef {Map<string, Buffer>} Site Each file by its name. */

/** @returns {Promise<Site>} */
export async function builtSite() {
  const site = new Map();
  for (const name of await readdir(DIST)) site.set(name, await readFile(new URL(name, DIST)));
  return site;
}

/**
 * Serves each site in its folder, on this computer only. The sites may be changed meanwhile.
 * @param {Map<string, Site>} folders By paths such as `/games/maze/`.
 */
export async function serve(folders, port = 0) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const folder = pathname.slice(0, pathname.lastIndexOf("/") + 1);
    const name = pathname.slice(folder.length) || "index.html";
    const bytes = folders.get(folder)?.get(name);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "Content-Type": type }).end(bytes);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    port: address.port,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
