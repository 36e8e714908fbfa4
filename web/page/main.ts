// Loads the game, and joins it to each part of the page. `docs/web.md` has the design.

import start, { Game, type Host, type Setting } from "#game";
import { Address } from "./address";
import { copy, listenForPaste, paste } from "./clipboard";
import { raiseCurtain, showFailure, showProgress } from "./curtain";
import { Display, stageSize, watchStage } from "./display";
import { Driver } from "./driver";
import { download, listenForDrops, pickFile } from "./exchange";
import { FullScreen } from "./full-screen";
import { listenToBackButton } from "./input/back-button";
import { listenToKeys } from "./input/keys";
import { listenToPads } from "./input/pads";
import { listenToPointers } from "./input/pointers";
import { TextField } from "./input/text-field";
import { isSupported, loadModule } from "./load";
import { keepOffline } from "./offline";
import { Searches } from "./searches";
import { Sound } from "./sound";
import { Store } from "./storage/store";
import { LANGUAGE } from "./words";

const DAY_MS = 24 * 60 * 60 * 1000;

async function main(): Promise<void> {
  document.documentElement.lang = LANGUAGE;
  if (!isSupported()) return showFailure("unsupported", navigator.userAgent);
  showProgress(0);
  try {
    const module = await loadModule(showProgress);
    const { memory } = await start({ module_or_path: module });
    await play(module, memory).catch((error) => showFailure("crashed", error));
  } catch (error) {
    showFailure("notLoaded", error);
  }
}

async function play(module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<void> {
  const store = await Store.open();
  const { width, height } = stageSize();
  const driver = new Driver(new Game(width, height, setting(), store.files), new Display(memory));
  const sound = new Sound(module);
  const field = new TextField(driver);
  const address = new Address(driver);
  const host: Host = {
    play: (number) => sound.play(number),
    copy,
    paste: () => paste(driver),
    report: (line) => console.info(line),
    pickFile: () => pickFile(driver),
    download,
  };
  driver.add(
    // Before the sounds that are asked for, which must meet the volume that was set with them.
    sound,
    { follow: (game) => game.takeRequests()?.serve(host) },
    new Searches(module, driver),
    store,
    field,
    address,
    new FullScreen(driver),
  );

  listenToKeys(driver, field);
  listenToPointers(driver);
  listenToPads(driver);
  listenToBackButton(driver, address);
  listenForPaste(driver);
  listenForDrops(driver);
  listenForLeaving(driver, store);
  watchStage((size) => driver.input((game) => game.resize(size.width, size.height)));

  raiseCurtain();
  address.open();
  driver.frame(performance.now());
  performance.mark("first frame");
  keepOffline();
}

function setting(): Setting {
  const [entropy = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return {
    address: location.origin + location.pathname,
    locale: navigator.language,
    entropy,
    today: Math.floor(Date.now() / DAY_MS),
    isTouched: matchMedia("(pointer: coarse)").matches,
  };
}

/** A page that is hidden may be ended with no further word, as phones do. */
function listenForLeaving(driver: Driver, store: Store): void {
  const pause = () => driver.input((game) => game.blur());
  const leave = () => {
    pause();
    store.secure();
  };
  addEventListener("blur", pause);
  // Nobody can steer a snake while they turn their phone.
  matchMedia("(pointer: coarse) and (orientation: portrait)").addEventListener("change", pause);
  addEventListener("pagehide", leave);
  // A phone may throw away the canvas of a hidden page, and any input has it drawn again.
  const comeBack = () => driver.input(() => {});
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
}

void main();
