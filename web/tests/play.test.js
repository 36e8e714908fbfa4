// Winning a level with keys, a gamepad and a mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desktop } from "./support/desktop.js";
import { CORRIDOR } from "./support/levels.js";
import { until } from "./support/tab.js";
import { visit } from "./support/visit.js";

test("a maze is won by keys, and its record is one that the desktop reads", async (t) => {
  const desktop = new Desktop(t);
  const maze = desktop.maze("--size", "8x8", "--seed", "3", "--chambers", "1");
  const tab = await (await visit(t)).open(maze.link);
  await tab.level();
  await tab.walk(maze.solution);
  assert.match(
    await tab.report("won"),
    new RegExp(`^won steps ${maze.solution.length} pushes [1-9]`),
  );

  await until(async () => (await tab.records(maze.hash)).length);
  for (const [name, bytes] of await tab.files()) desktop.write(name, bytes);
  const records = desktop.records().map(({ hash, steps }) => [hash, steps]);
  assert.deepEqual(records, [[maze.hash, maze.solution.length]]);
});

test("a level is won with a gamepad's cross and stick, and undone with a button", async (t) => {
  const { context, open } = await visit(t);
  await context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
  });
  const tab = await open();
  await tab.drop("corridor.txt", CORRIDOR);
  await tab.level();
  /** Holds for one frame. @param {{ button?: number, axes?: number[] }} held */
  const nudge = async (held) => {
    await tab.page.evaluate(async ({ button = -1, axes = [0, 0] }) => {
      const pad = navigator.getGamepads()[1] ?? {};
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === button }));
      Object.assign(pad, { buttons, axes });
      await new Promise(requestAnimationFrame);
      Object.assign(pad, { buttons: [], axes: [0, 0] });
    }, held);
    await tab.ticks(12);
  };
  const [west, down, right] = [{ button: 2 }, { button: 13 }, { button: 15 }];
  for (const held of [down, west, right, { axes: [1, 0] }, right]) await nudge(held);
  assert.equal(await tab.report("won"), "won steps 3 pushes 2");
});

test("the mouse walks to a tile and the wheel zooms", async (t) => {
  const tab = await (await visit(t, { deviceScaleFactor: 2 })).open();
  await tab.drop("hall.txt", "#######\n#P   E#\n#######\n");
  await tab.level();
  const width = await tab.litWidth();
  await tab.page.mouse.move(320, 180);
  await tab.page.mouse.wheel(0, 120);
  await until(async () => (await tab.litWidth()) < width - 20);
  // The level is in the middle of the window, and so is the second of its three bare tiles.
  await tab.page.mouse.click(320, 180);
  await tab.ticks(60);
  await tab.walk("rr");
  assert.equal(await tab.report("won"), "won steps 4 pushes 0");
});
