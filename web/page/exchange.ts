// Files that come from the player's device, and go to it.

import { create, isInGesture } from "./dom";
import type { Driver } from "./driver";
import { notify, withdraw } from "./notices";
import { WORDS } from "./words";

/** Far more than the game takes, and says so of. A film would not fit in the module's memory. */
const MOST_BYTES = 256 << 20;
/** Nothing tells a page when a download has been read. */
const DOWNLOAD_LIFE_MS = 60_000;

/** It lasts, since Safari forgets a picker that nothing refers to while its dialog is open. */
const picker = create("input", { type: "file", multiple: true });

export function pickFile(driver: Driver): void {
  picker.value = "";
  picker.onchange = () => openFiles(picker.files, driver);
  const open = () => {
    withdraw("pickByHand");
    picker.click();
  };
  // A gamepad's button is no gesture to most browsers.
  if (isInGesture()) open();
  else notify("pickByHand", create("button", { textContent: WORDS.pickFile, onclick: open }));
}

export function listenForDrops(driver: Driver): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFiles(event.dataTransfer?.files, driver);
  });
}

async function openFiles(files: FileList | null | undefined, driver: Driver): Promise<void> {
  for (const file of Array.from(files ?? [])) {
    if (file.size > MOST_BYTES) {
      notify("fileTooLarge");
      continue;
    }
    await file.arrayBuffer().then(
      (bytes) => driver.input((game) => game.openFile(file.name, new Uint8Array(bytes))),
      () => notify("fileUnreadable"),
    );
  }
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  // With a type of text, a phone would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
