// Winning a level with each kind of input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desktop } from "./support/desktop.js";
import { CORRIDOR } from "./support/levels.js";
import { until } from "./support/tab.js";
import { PHONE, visit } from "./support/visit.js";

/** @type {Record<string, [x: number, y: number]>} */
const WAYS = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };

test("a maze is won by keys, and its record is one that the desktop reads", async (t) => {
  const desktop = new Desktop(t);
  const maze = desktop.maze("--size", "6x5", "--seed", "3", "--chambers", "1");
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

test("a maze is won by swipes on a phone, and the page does not move", async (t) => {
  const maze = new Desktop(t).maze("--size", "3x3", "--seed", "1");
  const { context, open } = await visit(t, PHONE);
  const tab = await open(maze.link);
  await tab.level();
  const screen = await context.newCDPSession(tab.page);
  for (const move of maze.solution) {
    const [across, down] = WAYS[move] ?? assert.fail(move);
    /** @param {number} far */
    const finger = (far) => [{ x: 195 + far * across, y: 400 + far * down }];
    // Sent together, so that a stall cannot make it a finger that is held.
    await Promise.all([
      screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: finger(0) }),
      screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: finger(60) }),
      screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    await tab.ticks(12);
  }
  assert.equal(await tab.report("won"), `won steps ${maze.solution.length} pushes 0`);
  const view = await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
  assert.deepEqual(view, [0, 0, 1]);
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
  const [east, down, right] = [{ button: 1 }, { button: 13 }, { button: 15 }];
  for (const held of [down, east, right, { axes: [1, 0] }, right]) await nudge(held);
  assert.equal(await tab.report("won"), "won steps 3 pushes 2");
});

test("the mouse walks to a tile and the wheel zooms", async (t) => {
  const tab = await (await visit(t, { deviceScaleFactor: 2 })).open();
  await tab.drop("hall.txt", "#######\n#P   E#\n#######\n");
  await tab.level();
  await tab.page.mouse.move(320, 180);
  await tab.page.mouse.wheel(0, 120);
  await until(async () => /^zoom = [1-4]$/m.test(await tab.settings()));
  // The level is in the middle of the window, and so is the second of its three bare tiles.
  await tab.page.mouse.click(320, 180);
  await tab.ticks(60);
  await tab.walk("rr");
  assert.equal(await tab.report("won"), "won steps 4 pushes 0");
});
