// The desktop binary, which is what the site must agree with. `STONE_MAZE_BINARY` names another.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.STONE_MAZE_BINARY ??
  fileURLToPath(new URL("../../../target/debug/stone-maze", import.meta.url));

/** A desktop with an empty folder of its own. */
export class Desktop {
  folder = mkdtempSync(join(tmpdir(), "stone-maze-"));

  /** @param {import("node:test").TestContext} test */
  constructor(test) {
    test.after(() => rmSync(this.folder, { recursive: true }));
  }

  /** @param {string[]} words */
  run(...words) {
    const env = { ...process.env, STONE_MAZE_HOME: this.folder };
    return execFileSync(BINARY, words, { cwd: this.folder, env, encoding: "utf8", stdio: "pipe" });
  }

  /**
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  write(name, content) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
  }

  /** @param {string[]} options Those of `generate`. */
  maze(...options) {
    const text = this.run("generate", "--solution", ...options);
    this.write("maze.txt", text);
    /** @type {{ hash: string }} */
    const { hash } = JSON.parse(this.run("check", "maze.txt", "--json"));
    const code = /^Code: (.+)$/m.exec(text)?.[1];
    const solution = text.slice(text.indexOf("Solution:") + "Solution:".length).replace(/\s/g, "");
    return { text, hash, solution, link: `#${code}` };
  }

  /** @returns {{ hash: string, steps: number, hinted: boolean }[]} */
  records() {
    const lines = this.run("records", "--json").split("\n");
    return lines.filter((line) => line !== "").map((line) => JSON.parse(line));
  }
}
