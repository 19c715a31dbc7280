// Running and finding programs. The scripts are JavaScript because they start on a machine that
// has nothing but Node.js 20; `tsc` checks their annotations.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A failure that its message explains, so that no stack is needed. */
export class Stop extends Error {}

/**
 * Runs a script's work, and turns a {@link Stop} into a message and an exit status.
 * @param {() => unknown} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 * @returns {string} what it printed, if `options.stdio` captures that
 */
export function run(command, args, options = {}) {
  // npm is a batch file on Windows.
  const shell = process.platform === "win32" && command === "npm";
  const done = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", shell, ...options });
  if (done.status !== 0) {
    throw new Stop(`Failed: ${[command, ...args].join(" ")} ${done.error?.message ?? ""}`);
  }
  return done.stdout?.toString() ?? "";
}

/**
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args) {
  return run(command, args, { stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 26 });
}

/**
 * Runs a program from an npm package.
 * @param {string} path its script, under node_modules
 * @param {string[]} args
 */
export function runPackage(path, args) {
  run(process.execPath, [join(ROOT, "node_modules", path), ...args]);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} the path of the first that is on PATH
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ending = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((at) => join(at, name + ending))).find(existsSync);
}
