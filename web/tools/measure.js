// `npm run measure -- BINARY` times the site in web/dist beside an optimised desktop binary.
//
// Both play the solution of one maze in a window of 1280x720. As in `timedemo`, frames follow one
// another without a pause: the page is given a clock and an animation frame that this script drives.
// All that the page's script does in a frame is counted, down to handing the pixels to the browser.

import { execFileSync } from "node:child_process";
import { launch } from "./chromium.js";
import { builtSite, serve } from "./server.js";

const MAZE = ["--size", "200x200", "--seed", "42"];
const VIEWPORT = { width: 1280, height: 720 };
const FRAMES = 3000;
const ROUNDS = 5;

const binary = process.argv[2];
if (!binary) throw new Error("usage: npm run measure -- BINARY");
/** @param {string[]} words */
const run = (...words) => execFileSync(binary, words, { encoding: "utf8", maxBuffer: 1 << 26 });
/** @param {string[]} options */
const link = (...options) => `#${/^Code: (.+)$/m.exec(run("generate", ...options))?.[1]}`;

const server = await serve(new Map([["/", await builtSite()]]));
const browser = await launch();
/** @type {Map<string, number[]>} */
const figures = new Map();
for (let round = 0; round < ROUNDS; round++) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  await timeStarts(context);
  await timeOpening(context, "a 200x200 expedition", ["--style", "expedition", ...MAZE]);
  await timeFrames(context);
  await timeOpening(context, "a 2000x2000 maze", ["--size", "2000x2000", "--seed", "42"]);
  await context.close();
}
await browser.close();
server.stop();

console.log(`The median of ${ROUNDS} rounds, then the least and the most:`);
for (const [name, values] of figures) {
  const shown = [median(values), Math.min(...values), Math.max(...values)];
  console.log(...shown.map((value) => value.toFixed(value < 10 ? 2 : 0).padStart(7)), ` ${name}`);
}

/** @param {import("playwright-core").BrowserContext} context */
async function timeStarts(context) {
  for (const visit of ["a first visit", "a later visit"]) {
    const page = await context.newPage();
    await page.goto(`http://localhost:${server.port}/`);
    const mark = () => performance.getEntriesByName("first frame")[0]?.startTime;
    note(
      `ms to the first frame, on ${visit}`,
      await (await page.waitForFunction(mark)).jsonValue(),
    );
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();
  }
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} name
 * @param {string[]} options
 */
async function timeOpening(context, name, options) {
  const page = await openLevel(context, link(...options));
  note(`ms to ${name}, from its link`, await page.evaluate(() => performance.now()));
  note(`ms of the page's longest task meanwhile, for ${name}`, await page.evaluate(longestTask));
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(1500);
  await Promise.all([opening(page), page.reload()]);
  note(`ms to ${name}, after a reload`, await page.evaluate(() => performance.now()));
  await page.close();
}

/**
 * Runs in the page. The browser notes only tasks of 50 ms or more.
 * @returns {Promise<number>}
 */
function longestTask() {
  return new Promise((found) => {
    const observer = new PerformanceObserver((tasks) => {
      found(Math.max(...tasks.getEntries().map((task) => task.duration)));
    });
    setTimeout(() => observer.observe({ type: "longtask", buffered: true }), 500);
    setTimeout(found, 1500, 0);
  });
}

/** @param {import("playwright-core").BrowserContext} context */
async function timeFrames(context) {
  const page = await openLevel(context, link(...MAZE));
  await page.keyboard.press("g");
  // For the solution to be found, and the module's hot code to be optimised.
  await page.waitForTimeout(4000);
  const frame = median(await page.evaluate(driveFrames, FRAMES));
  await page.close();

  const viewport = `${VIEWPORT.width}x${VIEWPORT.height}`;
  const demo = run("timedemo", ...MAZE, "--viewport", viewport, "--frames", `${FRAMES}`, "--json");
  const native = JSON.parse(demo).frame_us_p50;
  note("µs a frame, in the browser", frame);
  note("µs a frame, native", native);
  note("times the native frame", frame / native);
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} fragment
 */
async function openLevel(context, fragment) {
  const page = await context.newPage();
  await Promise.all([opening(page), page.goto(`http://localhost:${server.port}/${fragment}`)]);
  return page;
}

/** @param {import("playwright-core").Page} page */
function opening(page) {
  return page.waitForEvent("console", (line) => line.text().startsWith("level "));
}

/**
 * Runs in the page. Its clock is coarse, so it gives the mean µs of each ten frames.
 * @param {number} count
 */
async function driveFrames(count) {
  const batch = 10;
  const readClock = performance.now.bind(performance);
  /** @type {FrameRequestCallback | undefined} */
  let next = await new Promise((taken) => {
    window.requestAnimationFrame = (callback) => {
      taken(callback);
      return 0;
    };
  });
  window.requestAnimationFrame = (callback) => {
    next = callback;
    return 0;
  };
  let now = readClock();
  performance.now = () => now;

  const means = [];
  while (means.length * batch < count) {
    const began = readClock();
    for (let frame = 0; frame < batch; frame++) {
      const draw = next;
      if (!draw) throw new Error("the hero has stopped");
      next = undefined;
      now += 1000 / 60;
      draw(now);
    }
    means.push((1000 * (readClock() - began)) / batch);
    // Lets the workers' answers in.
    await new Promise((later) => setTimeout(later));
  }
  return means;
}

/**
 * @param {string} name
 * @param {number} [value]
 */
function note(name, value = Number.NaN) {
  figures.set(name, [...(figures.get(name) ?? []), value]);
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
