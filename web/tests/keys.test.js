// Keys, and text from each kind of keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CORRIDOR } from "./support/levels.js";
import { until } from "./support/tab.js";
import { visit } from "./support/visit.js";

test("the browser keeps the shortcuts that the game has no use for", async (t) => {
  const tab = await (await visit(t)).open();
  /** @param {{ key: string, code: string }} key */
  const isTaken = (key) =>
    tab.page.evaluate((init) => {
      const event = new KeyboardEvent("keydown", { ...init, cancelable: true });
      dispatchEvent(event);
      dispatchEvent(new KeyboardEvent("keyup", init));
      return event.defaultPrevented;
    }, key);
  const games = [
    { key: "ArrowDown", code: "ArrowDown" },
    { key: "z", code: "KeyZ", ctrlKey: true },
    { key: "я", code: "KeyZ", metaKey: true },
  ];
  const browsers = [
    { key: "F5", code: "F5" },
    { key: "r", code: "KeyR", ctrlKey: true },
    { key: "l", code: "KeyL", metaKey: true },
    { key: "v", code: "KeyV", ctrlKey: true },
    { key: "=", code: "Equal", ctrlKey: true },
    { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
  ];
  for (const key of games) assert.ok(await isTaken(key), key.key);
  for (const key of browsers) assert.ok(!(await isTaken(key)), key.key);
});

test("walking goes by a key's place and undo by its label", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.drop("corridor.txt", CORRIDOR);
  await tab.level();
  // A French keyboard has Z where W is, and W where Z is. A Russian one has neither.
  for (const key of [
    { key: "ы", code: "KeyS" },
    { key: "z", code: "KeyW" },
    { key: "s", code: "KeyS" },
    { key: "z", code: "KeyY" },
  ]) {
    await tab.page.evaluate((init) => {
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, init));
    }, key);
    await tab.ticks(12);
  }
  await tab.walk("rRR");
  assert.equal(await tab.report("won"), "won steps 5 pushes 2");
});

test("a name is typed by keys, by an input method, and by a keyboard that names no keys", async (t) => {
  const { context, open } = await visit(t);
  const tab = await open();
  const hasKeyboard = () => tab.page.evaluate(() => document.activeElement?.tagName === "INPUT");
  /** @param {string} name */
  const expectName = (name) =>
    until(async () => (await tab.settings()).includes(`player_name = "${name}"`));
  await tab.press("End", "ArrowUp", "Enter", "End");
  await until(async () => (await hasKeyboard()) || tab.press("ArrowUp"));

  await tab.page.keyboard.type("Al x");
  await tab.press("Backspace");
  await expectName("Al ");

  const method = await context.newCDPSession(tab.page);
  const before = await tab.picture();
  await method.send("Input.imeSetComposition", { text: "shi", selectionStart: 3, selectionEnd: 3 });
  await until(async () => (await tab.picture()) !== before);
  await method.send("Input.insertText", { text: "石头" });
  await expectName("Al 石头");

  await tab.page.evaluate(() => {
    for (const command of ["delete", "delete"]) document.execCommand(command);
    document.execCommand("insertText", false, "B");
  });
  await expectName("Al B");

  await tab.press("Escape");
  assert.equal(await hasKeyboard(), false);
});

test("a level is pasted, and its moves reach the clipboard", async (t) => {
  const { open } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await open();
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), CORRIDOR);
  await tab.press("Control+v");
  assert.match(await tab.report("level"), /^level Corridor /);
  await tab.walk("rR");
  await tab.press("Control+Shift+c");
  const clipboard = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await until(async () => (await clipboard()) === "rR");
});

test("full screen follows its key, and the setting follows the browser", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await until(async () => (await tab.settings()).includes("full_screen = true"));
  await tab.page.evaluate(() => document.exitFullscreen());
  await until(async () => (await tab.settings()).includes("full_screen = false"));
});
