// Loading the site: with no network, in a new version, and when it cannot be done.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PNG } from "pngjs";
import { MODULE, pack } from "../tools/pack.js";
import { Desktop } from "./support/desktop.js";
import { CORRIDOR } from "./support/levels.js";
import { until } from "./support/tab.js";
import { FOLDER, visit } from "./support/visit.js";

/** @typedef {import("./support/tab.js").Tab} Tab */

/**
 * The site with another module, which differs by a section that nothing reads.
 * @param {string} letter
 */
async function newVersion(letter) {
  return pack(Buffer.concat([await readFile(MODULE), Buffer.of(0, 2, 1), Buffer.from(letter)]));
}

/** @param {Tab} tab */
const isKept = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller);

/** @param {Tab} tab */
const versionOf = (tab) => tab.page.locator("meta[name=version]").getAttribute("content");

/** @param {Tab} tab */
const failure = async (tab) => {
  await tab.page.getByRole("button").waitFor();
  return tab.page.locator("#curtain").innerText();
};

test("the game starts and makes a maze with the network off", async (t) => {
  const maze = new Desktop(t).maze("--size", "8x8", "--seed", "5");
  const { context, open, server } = await visit(t);
  const first = await open();
  await isKept(first);
  await first.page.close();
  server.stop();
  await context.setOffline(true);
  for (const address of ["", "index.html?from=home"]) {
    assert.equal(await (await open(address + maze.link)).level(), maze.hash);
  }
});

test("a new version takes over whole, and the game goes on in it", async (t) => {
  const { folders, open, server } = await visit(t);
  const old = await open();
  await isKept(old);
  const version = await versionOf(old);
  await old.drop("corridor.txt", CORRIDOR);
  const hash = await old.level();
  await old.walk("durR");

  folders.set(FOLDER, await newVersion("a"));
  const tab = await open();
  assert.equal(await versionOf(tab), version);
  await until(async () => (await tab.notices()).includes("A new version is ready"));
  server.stop();

  // The old page needs none of its files, not even to start a worker.
  const searches = (await old.probe()).searches.length;
  await old.press("f");
  await until(async () => (await old.probe()).searches[searches]?.state === "answered");

  await old.reload();
  assert.notEqual(await versionOf(old), version);
  assert.equal(await old.level(), hash);
  await old.walk("R");
  assert.equal(await old.report("won"), "won steps 5 pushes 2");
});

test("a version that is half uploaded is not taken", async (t) => {
  const { errors, open, site } = await visit(t);
  const tab = await open();
  await isKept(tab);
  const version = await versionOf(tab);
  for (const [name, bytes] of await newVersion("a"))
    if (name !== "index.html") site.set(name, bytes);
  const outcome = await tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing?.addEventListener("statechange", changed));
    return installing?.state;
  });
  assert.equal(outcome, "redundant");
  await tab.reload();
  assert.equal(await versionOf(tab), version);
  assert.ok(errors.splice(0).every((error) => error.includes("index.html is not of version")));
});

test("copies in two folders keep their own caches and progress", async (t) => {
  const { folders, open, server, site } = await visit(t);
  folders.set("/games/", site);
  const inner = await open();
  await isKept(inner);
  await inner.drop("corridor.txt", CORRIDOR);
  await until(async () => (await inner.files()).has("levels/corridor.txt"));

  const outer = await open("..");
  await isKept(outer);
  for (const letter of "ab") {
    folders.set("/games/", await newVersion(letter));
    await outer.reload();
    await until(async () => (await outer.notices()).includes("A new version is ready"));
  }
  assert.ok(!(await outer.files()).has("levels/corridor.txt"));
  const caches = await outer.page.evaluate(() => window.caches.keys());
  const owners = caches.map((name) => new URL(name.split(" ")[1] ?? "").pathname);
  assert.deepEqual(owners, [FOLDER, "/games/", "/games/"]);
  server.stop();
  await inner.reload();
});

test("it can be added to a home screen", async (t) => {
  const { context, open, site } = await visit(t);
  const browser = await context.newCDPSession((await open()).page);
  const { errors, data = "" } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const icon = PNG.sync.read(site.get(src) ?? assert.fail(src));
    assert.equal(`${icon.width}x${icon.height}`, sizes);
    assert.ok(new Set(icon.data).size > 8, `${src} is blank`);
  }
});

test("a module that is missing or cut short is told of", async (t) => {
  const { errors, load, site } = await visit(t);
  const [name, bytes] = [...site].find(([it]) => it.endsWith(".bin")) ?? assert.fail();
  site.set(name, bytes.subarray(0, bytes.length / 2));
  const cut = await load();
  assert.match(await failure(cut), /could not be loaded/);
  site.delete(name);
  const missing = await load();
  assert.match(await failure(missing), /could not be loaded.*HTTP 404/s);
  errors.length = 0;

  site.set(name, bytes);
  await missing.page.getByRole("button", { name: "Reload" }).click();
  await missing.started();
});

test("loading shows its progress", async (t) => {
  const { context, load } = await visit(t, { locale: "zh-CN", serviceWorkers: "block" });
  await context.route("**/*.bin", () => {});
  assert.equal(await (await load()).page.getByRole("status").innerText(), "正在加载… 0%");
});

test("a browser with no WebAssembly is told so", async (t) => {
  const { context, errors, load } = await visit(t);
  await context.addInitScript("delete window.WebAssembly");
  assert.match(await failure(await load()), /needs WebAssembly/);
  assert.equal(errors.splice(0).length, 1);
});

test("a fault stops the game with a message, and its save is there after the reload", async (t) => {
  const { errors, open } = await visit(t);
  const tab = await open();
  await tab.drop("corridor.txt", CORRIDOR);
  const hash = await tab.level();
  await tab.walk("r");
  await until(async () => (await tab.files()).has(`saves/stone-${hash}.save`));
  await tab.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new WebAssembly.RuntimeError("out of luck");
    };
  });
  await tab.press("x");
  assert.match(await failure(tab), /has stopped.*out of luck/s);
  assert.equal(errors.splice(0).length, 1);

  await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button").click()]);
  await tab.started();
  await tab.press("Enter");
  await tab.walk("RR");
  assert.equal(await tab.report("won"), "won steps 3 pushes 2");
});
