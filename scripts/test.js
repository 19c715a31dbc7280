// npm test: format, lint, types, then every test.
// npm run test:quick: the same checks, and only the tests that need no browser and no long search.
import { bundle } from "./bundle.js";
import { ensureBuildTools, ensureChromium, ensureLinters } from "./setup.js";
import { main, onPath, run, runPackage } from "./shell.js";
import { buildWasm } from "./wasm.js";

const LISTING = "www/listings/solution.rs";
const SLOW_RUST = ["digest::", "limits::", "runner::"];

/** @param {string[]} options */
const clippy = (options) =>
  run("cargo", ["clippy", "--locked", ...options, "--", "-D", "warnings"]);

function checkSource() {
  run("cargo", ["fmt", "--all", "--check"]);
  run("rustfmt", ["--check", LISTING]);
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  run(process.execPath, ["scripts/ruff.js"]);
  runPackage("typescript/bin/tsc", ["-p", "www"]);
  runPackage("typescript/bin/tsc", ["-p", "scripts"]);
}

await main(async () => {
  ensureBuildTools();
  ensureLinters();
  if (process.argv.includes("--quick")) {
    buildWasm({ shrink: false });
    checkSource();
    const skipped = SLOW_RUST.flatMap((name) => ["--skip", name]);
    run("cargo", ["test", "--locked", "--test", "rust", "--", "--quiet", ...skipped]);
    runPackage("vitest/vitest.mjs", ["run", "tests/page", "--exclude", "**/run.test.js"]);
    return;
  }

  await ensureChromium();
  await bundle();
  checkSource();
  runPackage("pyright/index.js", []);
  clippy(["--workspace", "--all-targets", "--all-features"]);
  clippy(["--no-default-features"]);
  if (onPath("actionlint")) run("actionlint", []);

  run("cargo", ["test", "--locked"]);
  runPackage("vitest/vitest.mjs", ["run"]);
  runPackage("@playwright/test/cli.js", ["test"]);
});
