// A browser profile of its own for each test, and a plain server with web/dist in a subfolder.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "../../tools/chromium.js";
import { builtSite, serve } from "../../tools/server.js";
import { installProbe } from "./probe.js";
import { PATIENCE_MS, Tab } from "./tab.js";

export const FOLDER = "/games/maze/";
/** Unlike `localhost`, a name that the browser does not trust without HTTPS. */
export const LAN_HOST = "maze.test";
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

const browser = await launch(`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`);
after(() => browser.close());

/**
 * The test fails if a page prints an error that it does not take out of `errors`, or asks for
 * anything from outside the site.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions & { host?: string }} settings
 */
export async function visit(test, { host = "localhost", ...options } = {}) {
  const site = await builtSite();
  const folders = new Map([[FOLDER, site]]);
  const server = await serve(folders);
  const origin = `http://${host}:${server.port}`;
  const viewport = { width: 640, height: 360 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(installProbe);

  /** @type {string[]} */
  const errors = [];
  context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  context.on("weberror", (thrown) => errors.push(String(thrown.error())));
  context.on("request", (request) => {
    const address = request.url();
    const isOwn = [...folders.keys()].some((folder) => address.startsWith(origin + folder));
    if (!isOwn && !address.startsWith("blob:")) errors.push(`asked for ${address}`);
  });
  test.after(async () => {
    await context.close();
    server.stop();
    assert.deepEqual(errors, []);
  });

  /** @param {string} address Relative to the site's folder. */
  async function load(address = "") {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(new URL(address, origin + FOLDER).href);
    return tab;
  }

  /** As `load`, and waits for the first frame. */
  async function open(address = "") {
    const tab = await load(address);
    await tab.started();
    return tab;
  }

  return { context, errors, folders, load, open, server, site };
}
