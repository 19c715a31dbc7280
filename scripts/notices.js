// The licence notices of what each thing that we ship holds.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { outputOf, ROOT } from "./shell.js";

/** @typedef {{ name: string, licence: string, folder: string }} Part */

const IN_THE_PAGE = ["preact", "@preact/signals", "@preact/signals-core", "uqr", "gifenc"];

const read = (/** @type {string[]} */ ...path) => readFileSync(join(...path), "utf8").trim();

/**
 * The crates that are linked into a build.
 * @param {string} feature
 * @param {string} target
 * @returns {Part[]}
 */
function crates(feature, target) {
  const options = ["--no-default-features", "--features", feature];
  const tree = ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const linked = outputOf("cargo", [...tree, ...options, "--target", target]);
  const metadata = ["metadata", "--locked", "--format-version", "1", ...options];
  if (target !== "all") metadata.push("--filter-platform", target);
  /** @type {{ name: string, version: string, license: string, manifest_path: string }[]} */
  const packages = JSON.parse(outputOf("cargo", metadata)).packages;
  return packages
    .filter(({ name, version }) => `\n${linked}`.includes(`\n${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({
      name,
      licence: license,
      folder: dirname(manifest_path),
    }));
}

/** @param {string} name @returns {Part} */
function npmPackage(name) {
  const folder = join(ROOT, "node_modules", name);
  return { name, folder, licence: JSON.parse(read(folder, "package.json")).license };
}

/** Most parts are under the MIT licence, which is given once. The others have their own text. @param {Part[]} parts */
function noticesOf(parts) {
  const [holders, others] = [
    ["The Rust standard library: Copyright (c) The Rust Project Contributors"],
    /** @type {string[]} */ ([]),
  ];
  for (const { name, licence, folder } of parts) {
    const files = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^licen[cs]e(?!.apache)/i.test(entry.name))
      .map((entry) => entry.name);
    const isMit = (/** @type {string} */ file) =>
      read(folder, file).includes("Permission is hereby granted, free of charge, to any") &&
      !/unicode/i.test(file);
    if (/\bMIT\b/.test(licence)) {
      const lines = files
        .filter(isMit)
        .flatMap((file) => read(folder, file).match(/^Copyright .*/gm) ?? []);
      holders.push(`${name}: ${lines.join("; ") || "Copyright its authors"}`);
    }
    if (!/\bMIT\b/.test(licence) || licence.includes(" AND ")) {
      others.push(
        ...files
          .filter((file) => !isMit(file))
          .map((file) => `${name} (${licence}):\n\n${read(folder, file)}`),
      );
    }
  }
  const terms = read(ROOT, "LICENSE").replace(/^[\s\S]*?(?=Permission)/, "");
  return [`These parts are under the MIT licence:\n\n${holders.join("\n")}`, terms, ...others].join(
    "\n\n",
  );
}

const solverCrates = () => crates("wasm", WASM_TARGET);

export const libraryNotices = () => noticesOf(solverCrates());
export const pageNotices = () => noticesOf([...solverCrates(), ...IN_THE_PAGE.map(npmPackage)]);
export const pythonNotices = () =>
  [
    read(ROOT, "LICENSE"),
    read(ROOT, "licences/pyodide.txt"),
    read(ROOT, "licences/python.txt"),
  ].join("\n\n");
export const commandNotices = () => noticesOf(crates("cli", "all"));
