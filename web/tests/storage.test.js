// Progress, through reloads, closed tabs, other tabs, and a browser that will not keep it.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { Desktop } from "./support/desktop.js";
import { CORRIDOR } from "./support/levels.js";
import { until } from "./support/tab.js";
import { visit } from "./support/visit.js";

/** Runs in the page. From then on IndexedDB is too slow to finish any write. */
function stallWrites() {
  IDBObjectStore.prototype.get = () => /** @type {IDBRequest} */ ({});
}

test("a reload resumes a 200x200 expedition, up to its last step", async (t) => {
  const desktop = new Desktop(t);
  const maze = desktop.maze("--style", "expedition", "--size", "200x200", "--seed", "42");
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await (await visit(t, { permissions })).open(maze.link);
  assert.equal(await tab.level(), maze.hash);
  const moves = maze.solution.slice(0, 12);
  await tab.walk(moves);

  await tab.reload();
  assert.equal(await tab.level(), maze.hash);
  await tab.press("Control+Shift+c");
  assert.equal(await until(() => tab.page.evaluate(() => navigator.clipboard.readText())), moves);
});

test("a tab that closes before its writes are made loses nothing", async (t) => {
  const { open } = await visit(t);
  const closed = await open();
  await closed.drop("corridor.txt", CORRIDOR);
  const hash = await closed.level();
  await closed.page.evaluate(stallWrites);
  await closed.walk("durR");
  assert.ok(!(await closed.files()).has(`saves/stone-${hash}.save`));
  await closed.page.close({ runBeforeUnload: true });
  await until(() => closed.page.isClosed());

  const tab = await open();
  await tab.press("Enter");
  assert.equal(await tab.level(), hash);
  await tab.walk("R");
  assert.equal(await tab.report("won"), "won steps 5 pushes 2");
  await tab.page.waitForFunction(() => localStorage.length === 0);
});

test("what a closed tab left unwritten does not bring back a game that another has won", async (t) => {
  const { open } = await visit(t);
  const winner = await open();
  await winner.drop("corridor.txt", CORRIDOR);
  const hash = await winner.level();
  const save = `saves/stone-${hash}.save`;
  await winner.walk("r");
  await until(async () => (await winner.files()).has(save));

  const closed = await open(new URL(winner.page.url()).hash);
  await closed.level();
  await closed.page.evaluate(stallWrites);
  await closed.walk("l");
  await closed.page.close({ runBeforeUnload: true });
  await winner.page.waitForFunction(() => localStorage.length > 0);
  await winner.walk("RR");
  await until(async () => !(await winner.files()).has(save));

  await winner.reload();
  assert.equal(await winner.level(), hash);
  await winner.page.waitForFunction(() => localStorage.length === 0);
  assert.deepEqual(
    [...(await winner.files()).keys()].filter((name) => name.includes(".damaged")),
    [],
  );
});

for (const failures of [1, 3]) {
  test(`a start at which the files fail ${failures} times to be read loses none`, async (t) => {
    const tab = await (await visit(t)).open();
    await tab.drop("corridor.txt", CORRIDOR);
    const hash = await tab.level();
    await tab.walk("durR");
    await until(async () => (await tab.files()).has(`saves/stone-${hash}.save`));
    await tab.page.addInitScript((count) => {
      let left = sessionStorage.length > 0 ? 0 : count;
      sessionStorage.setItem("failed", "once");
      indexedDB.open = new Proxy(indexedDB.open, {
        apply(open, factory, parameters) {
          if (left-- > 0) throw new DOMException("connection lost", "UnknownError");
          return Reflect.apply(open, factory, parameters);
        },
      });
    }, failures);

    await tab.reload();
    await tab.level();
    if (failures > 1) {
      await tab.walk("d");
      await tab.ticks(60);
      assert.match(await tab.notices(), /not letting the game save/);
      await tab.reload();
      await tab.level();
    }
    await tab.walk("R");
    assert.equal(await tab.report("won"), "won steps 5 pushes 2");
  });
}

test("a file that has no room does not keep a record from being stored", async (t) => {
  const { context, open } = await visit(t, { serviceWorkers: "block" });
  const tab = await open();
  const { origin } = new URL(tab.page.url());
  const browser = await context.newCDPSession(tab.page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 << 20 });
  const remarks = randomBytes(2 << 20)
    .toString("base64")
    .replace(/.{70}/g, "; $&\n");
  await tab.drop("large.txt", `${remarks}\n\n${CORRIDOR}`);
  const hash = await tab.level();
  await tab.walk("rRR");
  await until(async () => (await tab.records(hash)).length);
  assert.match(await tab.notices(), /no room left/);
  assert.ok(!(await tab.files()).has("levels/large.txt"));
});

for (const hears of [true, false]) {
  test(`two tabs that ${hears ? "hear" : "miss"} each other's news lose no record`, async (t) => {
    const { context, open } = await visit(t);
    if (!hears) await context.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
    const [first, second] = [await open(), await open()];
    for (const [tab, moves] of /** @type {const} */ ([
      [first, "durRR"],
      [second, "rRR"],
    ])) {
      await tab.drop("corridor.txt", CORRIDOR);
      const hash = await tab.level();
      await tab.walk(moves);
      const steps = async () => (await tab.records(hash)).map((record) => record.steps);
      await until(async () => (await steps()).includes(moves.length));
      assert.ok((await steps()).includes(5));
    }
  });
}

test("where storage is refused the player is told, and plays on", async (t) => {
  const { context, open } = await visit(t, { locale: "zh-CN" });
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperties(window, { indexedDB: { get }, localStorage: { get } });
  });
  const tab = await open();
  assert.match(await tab.notices(), /浏览器不允许游戏保存/);
  await tab.page.getByRole("button", { name: "关闭" }).click();
  await tab.drop("corridor.txt", CORRIDOR);
  await tab.level();
  await tab.walk("rRR");
  await tab.report("won");
  assert.equal(await tab.notices(), "");
});

test("when storage is full the player is told, and nothing is lost once it has room", async (t) => {
  const { context, open } = await visit(t, { serviceWorkers: "block" });
  const tab = await open();
  const browser = await context.newCDPSession(tab.page);
  const { origin } = new URL(tab.page.url());
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.drop("corridor.txt", CORRIDOR);
  const hash = await tab.level();
  await tab.walk("rRR");
  await tab.report("won");
  await until(async () => (await tab.notices()).includes("no room left"));
  assert.deepEqual(await tab.records(hash), []);

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await until(async () => (await tab.notices()) === "");
  await until(async () => (await tab.records(hash)).length === 1);
});
