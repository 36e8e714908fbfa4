// Slow work, which runs in workers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desktop } from "./support/desktop.js";
import { CORRIDOR, CROWD } from "./support/levels.js";
import { until } from "./support/tab.js";
import { visit } from "./support/visit.js";

test("a code gives the same maze as on the desktop", async (t) => {
  const desktop = new Desktop(t);
  const tab = await (await visit(t)).open();
  for (const options of [
    "--size 40x30 --seed 42",
    "--size 60x60 --seed 7 --algorithm prim --difficulty hard",
    "--size 30x50 --seed 18446744073709551615 --algorithm kruskal --difficulty easy",
    "--style expedition --size 20x20 --seed 1",
    "--style expedition --size 90x60 --seed 2 --difficulty hard",
  ]) {
    const maze = desktop.maze(...options.split(" "));
    await tab.page.evaluate((link) => location.assign(link), maze.link);
    assert.equal(await tab.level(), maze.hash, options);
  }
});

test("a hint comes from a worker, and counts", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.drop("corridor.txt", CORRIDOR);
  const hash = await tab.level();
  const before = (await tab.probe()).searches.length;
  await tab.press("g");
  assert.equal(await tab.report("won"), "won steps 3 pushes 2");
  assert.ok((await until(async () => (await tab.records(hash))[0])).hinted);
  assert.equal((await tab.probe()).searches[before]?.state, "answered");
});

test("frames keep coming while a hint is sought, and a step cancels it", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.drop("crowd.txt", CROWD);
  await tab.level();
  const hint = (await tab.probe()).searches.length;
  await tab.press("f");
  const { frames } = await tab.probe();
  const later = await until(async () => {
    const probe = await tab.probe();
    return probe.frames > frames + 20 ? probe : undefined;
  });
  assert.equal(later.searches[hint]?.state, "running");

  // The push is judged at once, though the first worker has not finished.
  await tab.walk("U");
  await until(async () => (await tab.probe()).searches[hint]?.state === "ended");
  await until(async () => (await tab.probe()).searches.at(-1)?.state === "answered");
});

test("making a maze tells of its progress, and Esc ends it", async (t) => {
  const { link } = new Desktop(t).maze("--style", "expedition", "--size", "400x400", "--seed", "1");
  const tab = await (await visit(t)).open(link);
  await until(async () => (await tab.probe()).searches[0]?.reports);
  await tab.press("Escape");
  await until(async () => (await tab.probe()).searches[0]?.state === "ended");
});
