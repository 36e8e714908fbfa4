// A phone of 390x844, with no keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desktop } from "./support/desktop.js";
import { Fingers } from "./support/fingers.js";
import { until } from "./support/tab.js";
import { PHONE, visit } from "./support/visit.js";

/** @typedef {import("./support/fingers.js").Place} Place */

/** @type {Record<string, Place>} */
const WAYS = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };
/** The box is the middle tile. */
const LANE = "#######\n#@ $ .#\n#######\n";
/** @type {(fromMiddle: number) => Place} */
const tileOfLane = (fromMiddle) => [195 + 48 * fromMiddle, 396];
/** @type {Place} */
const UNDO = [358, 816];
/** The title screen's entry, and the field that it leads to. @type {Place[]} */
const OPEN_A_LINK = [
  [195, 500],
  [250, 402],
];

test("a maze is won by swipes, and the page does not move", async (t) => {
  const maze = new Desktop(t).maze("--size", "3x3", "--seed", "1");
  const tab = await (await visit(t, PHONE)).open(maze.link);
  await tab.level();
  const fingers = await Fingers.on(tab);
  for (const move of maze.solution) {
    const [across, down] = WAYS[move] ?? assert.fail(move);
    await fingers.swipe([195, 400], [195 + 60 * across, 400 + 60 * down]);
  }
  assert.equal(await tab.report("won"), `won steps ${maze.solution.length} pushes 0`);
  const view = await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
  assert.deepEqual(view, [0, 0, 1]);
});

test("a tap travels, a thumb button undoes, and a dragged box wins", async (t) => {
  const tab = await (await visit(t, PHONE)).open();
  await tab.drop("lane.txt", LANE);
  await tab.level();
  const fingers = await Fingers.on(tab);
  for (const fromMiddle of [-1, -2, -1, -2]) await fingers.tap(tileOfLane(fromMiddle));
  await fingers.tap(UNDO);
  await fingers.drag(tileOfLane(0), tileOfLane(2));
  assert.equal(await tab.report("won"), "won steps 5 pushes 2");
});

test("a pinch zooms the level and not the page", async (t) => {
  const tab = await (await visit(t, PHONE)).open();
  await tab.drop("lane.txt", LANE);
  await tab.level();
  const width = await tab.litWidth();
  await (await Fingers.on(tab)).pinch([195, 600], 120, 70);
  await until(async () => (await tab.litWidth()) < width - 40);
  assert.equal(await tab.page.evaluate(() => visualViewport?.scale), 1);
});

test("a tapped field asks for the keyboard, and takes a maze's code from it", async (t) => {
  const maze = new Desktop(t).maze("--size", "3x3", "--seed", "1");
  const tab = await (await visit(t, PHONE)).open();
  const fingers = await Fingers.on(tab);
  const hasKeyboard = () => tab.page.evaluate(() => document.activeElement?.tagName === "INPUT");
  for (const place of OPEN_A_LINK) {
    assert.equal(await hasKeyboard(), false);
    await fingers.tap(place);
  }
  assert.equal(await hasKeyboard(), true);
  const fieldBottom = () =>
    tab.page.evaluate(() => document.activeElement?.getBoundingClientRect().bottom ?? 0);
  assert.ok((await fieldBottom()) > 400);
  await tab.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 300 });
    visualViewport?.dispatchEvent(new Event("resize"));
  });
  assert.ok((await fieldBottom()) < 300, "it stays above a keyboard");

  await tab.page.keyboard.insertText(maze.link.slice(1));
  await tab.press("Enter");
  assert.equal(await tab.level(), maze.hash);
  assert.equal(await hasKeyboard(), false);
});

test("the phone's Back button opens the menu, and a second press leaves", async (t) => {
  const { load, site } = await visit(t, PHONE);
  site.set("earlier.html", Buffer.from('<link rel="icon" href="icon-192.png">'));
  const tab = await load("earlier.html");
  const earlier = tab.page.url();
  await tab.page.goto(new URL(".", earlier).href);
  await tab.started();
  const fingers = await Fingers.on(tab);
  await fingers.tap([5, 5]);
  await tab.drop("lane.txt", LANE);
  await tab.level();
  await fingers.swipe([100, 200], [160, 200]);
  const [address, width] = [tab.page.url(), await tab.litWidth()];

  await tab.page.goBack();
  await until(async () => (await tab.litWidth()) < width / 2);
  assert.equal(await tab.page.evaluate(() => location.href), address);
  await fingers.tap([5, 200]);
  await fingers.drag(tileOfLane(0), tileOfLane(2));
  assert.equal(await tab.report("won"), "won steps 3 pushes 2");

  await tab.page.goBack();
  await tab.ticks(2);
  await tab.page.goBack();
  assert.equal(tab.page.url(), earlier);
});
