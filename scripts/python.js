// Makes python.js: Pyodide and the judge's worker, as one script that loads even from disk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { pythonNotices } from "./notices.js";
import { ROOT } from "./shell.js";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/**
 * Compiles a module of www/python, with all that it imports.
 * @param {string} name
 */
async function compiled(name) {
  const { build } = await import("vite");
  const built = await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry: `www/python/${name}.ts`, formats: ["es"] } },
  });
  const [result] = [built].flat();
  return result && "output" in result ? result.output[0].code : "";
}

/** @returns {Promise<import("../www/python/protocol.js").Bundle>} */
export async function pythonBundle() {
  const packed = (/** @type {string} */ name) =>
    gzipSync(readFileSync(join(ROOT, "node_modules/pyodide", name))).toString("base64");
  const { PROTOCOL } = await import(
    `data:text/javascript,${encodeURIComponent(await compiled("protocol"))}`
  );
  return {
    protocol: PROTOCOL,
    notices: pythonNotices(),
    frame: readFileSync(join(ROOT, "www/python/frame.html"), "utf8"),
    worker: await compiled("worker"),
    files: Object.fromEntries(FILES.map((name) => [name, packed(name)])),
  };
}

export async function pythonScript() {
  return `globalThis.threeJugsPython = ${JSON.stringify(await pythonBundle(), null, 1)};\n`;
}
