// Starts the headless Chromium that is named by `CHROMIUM`, or else found on the `PATH`.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["google-chrome", "chromium", "chromium-browser"];

/** @param {string[]} flags */
export function launch(...flags) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!executablePath) throw new Error("no Chromium on the PATH; install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}
