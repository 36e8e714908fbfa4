// Links and files, in and out.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Desktop } from "./support/desktop.js";
import { CORRIDOR } from "./support/levels.js";
import { until } from "./support/tab.js";
import { LAN_HOST, visit } from "./support/visit.js";

/** From play. */
const SHARE = ["Escape", "End", "ArrowUp", "Enter"];
/** From the title, by way of the settings. */
const PROFILE = ["End", "ArrowUp", "Enter", "End", "ArrowUp", "Enter"];

for (const host of ["localhost", LAN_HOST]) {
  test(`on ${host}, Share copies the address, which carries a whole level`, async (t) => {
    const { context, open } = await visit(t, { host });
    const tab = await open();
    await tab.drop("corridor.txt", CORRIDOR);
    const hash = await tab.level();
    await tab.press(...SHARE);
    assert.equal(await tab.notices(), "");

    const letter = await context.newPage();
    await letter.setContent("<textarea autofocus></textarea>");
    await letter.getByRole("textbox").press("Control+v");
    const link = await letter.getByRole("textbox").inputValue();
    assert.equal(link, await tab.page.evaluate(() => location.href));

    const friend = await (await visit(t)).open(new URL(link).hash);
    assert.equal(await friend.level(), hash);
  });
}

test("a link that the browser will not copy is shown", async (t) => {
  const { context, open } = await visit(t, { host: LAN_HOST });
  await context.addInitScript("document.execCommand = () => false");
  const tab = await open();
  await tab.drop("corridor.txt", CORRIDOR);
  await tab.level();
  await tab.press(...SHARE);
  const shown = await tab.page.getByRole("alert").getByRole("textbox").inputValue();
  assert.equal(shown, await tab.page.evaluate(() => location.href));
});

test("a bad link gets a message from the game, and its text stays text", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.press("End", "ArrowUp", "Enter");
  const elements = () => tab.page.evaluate(() => document.querySelectorAll("*").length);
  const [count, picture] = [await elements(), await tab.picture()];
  const markup = '#<img src=x onerror="console.error(1)"><b>%zz</b>';
  await tab.page.evaluate((link) => location.assign(link), markup);
  await until(async () => (await tab.picture()) !== picture);
  assert.equal(await elements(), count);
  await tab.reload();
  assert.equal(await elements(), count);
  await tab.drop("corridor.txt", CORRIDOR);
  assert.match(await tab.report("level"), /^level Corridor /);
});

test("a profile goes to the desktop, and comes back with more", async (t) => {
  const desktop = new Desktop(t);
  const tab = await (await visit(t)).open();
  await tab.drop("corridor.txt", CORRIDOR);
  const hash = await tab.level();
  await tab.walk("durRR");
  await until(async () => (await tab.records(hash)).length);

  await tab.page.evaluate(() => history.replaceState(null, "", "."));
  await tab.reload();
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.press(...PROFILE, "Enter"),
  ]);
  await download.saveAs(join(desktop.folder, download.suggestedFilename()));
  desktop.run("profile", "import", download.suggestedFilename());
  assert.deepEqual(
    desktop.records().map((record) => [record.hash, record.steps]),
    [[hash, 5]],
  );

  desktop.write("solved.txt", `${CORRIDOR}Solution: rRR\n`);
  desktop.run("records", "import", "solved.txt");
  desktop.run("profile", "export", "back.stonemaze");
  await tab.reload();
  const [picker] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.press(...PROFILE, "ArrowDown", "Enter"),
  ]);
  await picker.setFiles(join(desktop.folder, "back.stonemaze"));
  await until(async () => (await tab.records(hash)).length > 1);
  assert.deepEqual((await tab.records(hash)).map((record) => record.steps).sort(), [3, 5]);
});
