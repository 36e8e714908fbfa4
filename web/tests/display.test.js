// The picture, its pace and its sound.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { CORRIDOR } from "./support/levels.js";
import { until } from "./support/tab.js";
import { LAN_HOST, PHONE, visit } from "./support/visit.js";

/**
 * Fails unless the screen is the game's picture, with each pixel a square of the same whole size.
 * @param {import("./support/tab.js").Tab} tab
 */
async function assertCrisp(tab) {
  await tab.ticks(4);
  const picture = PNG.sync.read(Buffer.from((await tab.picture())?.split(",")[1] ?? "", "base64"));
  const screen = PNG.sync.read(await tab.page.screenshot());
  const scale = Math.round(screen.width / picture.width);
  assert.ok(scale > 1 && Math.abs(picture.height * scale - screen.height) <= scale);
  let wrong = 0;
  // The last row and column may be a part of a pixel that the screenshot has rounded up.
  for (let y = 0; y < screen.height - 1; y++) {
    for (let x = 0; x < screen.width - 1; x++) {
      const drawn = Math.floor(y / scale) * picture.width + Math.floor(x / scale);
      const shown = screen.data.readUInt32LE(4 * (y * screen.width + x));
      if (shown !== picture.data.readUInt32LE(4 * drawn)) wrong++;
    }
  }
  assert.equal(wrong, 0);
}

for (const deviceScaleFactor of [1, 1.25, 1.5, 2.625]) {
  test(`pixels are whole squares at a pixel ratio of ${deviceScaleFactor}`, async (t) => {
    const viewport = { width: 1101, height: 703 };
    const tab = await (await visit(t, { viewport, deviceScaleFactor })).open();
    // The settings, on which nothing moves.
    await tab.press("End", "ArrowUp", "Enter");
    await assertCrisp(tab);
  });
}

test("pixels are whole squares on a phone, upright and turned", async (t) => {
  const tab = await (await visit(t, PHONE)).open();
  await tab.press("End", "ArrowUp", "Enter");
  await assertCrisp(tab);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await assertCrisp(tab);
});

test("a paused game draws nothing", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.drop("corridor.txt", CORRIDOR);
  await tab.level();
  await tab.walk("r");
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  await until(async () => {
    const before = await tab.probe();
    await tab.ticks(40);
    return (await tab.probe()).frames === before.frames;
  });
});

test("the game is in the browser's language", async (t) => {
  const pictures = [];
  for (const locale of ["en-GB", "fr-FR", "zh-CN"]) {
    const tab = await (await visit(t, { locale })).open();
    await tab.press("End", "ArrowUp", "Enter");
    pictures.push(await tab.picture());
  }
  const [english, french, chinese] = pictures;
  assert.ok(english === french && english !== chinese);
});

for (const [host, thread] of /** @type {const} */ ([
  ["localhost", "a worklet"],
  [LAN_HOST, "a worker, over plain HTTP"],
])) {
  test(`sound is made in ${thread}`, async (t) => {
    const tab = await (await visit(t, { host })).open();
    await tab.drop("corridor.txt", CORRIDOR);
    await tab.level();
    await until(async () => {
      await tab.walk("du");
      return (await tab.probe()).loudness > 0.01;
    });
    const names = await Promise.all(tab.page.workers().map((it) => it.evaluate(() => self.name)));
    assert.equal(names.includes("sound"), host === LAN_HOST);
  });
}
