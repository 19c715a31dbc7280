// npm test: format, lint, types, then every test.
import { bundle } from "./bundle.js";
import { ensureBuildTools, ensureChromium, ensureLinters } from "./setup.js";
import { main, run, runPackage } from "./shell.js";

const LISTING = "www/listings/solution.rs";

await main(async () => {
  ensureBuildTools();
  ensureLinters();
  await ensureChromium();

  run("cargo", ["fmt", "--all", "--check"]);
  run("rustfmt", ["--check", LISTING]);
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  run(process.execPath, ["scripts/ruff.js"]);
  runPackage("pyright/index.js", []);
  const denyWarnings = ["--", "-D", "warnings"];
  run("cargo", [
    "clippy",
    "--locked",
    "--workspace",
    "--all-targets",
    "--all-features",
    ...denyWarnings,
  ]);
  run("cargo", ["clippy", "--locked", "--no-default-features", ...denyWarnings]);
  await bundle();
  runPackage("typescript/bin/tsc", ["-p", "www"]);
  runPackage("typescript/bin/tsc", ["-p", "scripts"]);

  run("cargo", ["test", "--locked"]);
  runPackage("vitest/vitest.mjs", ["run"]);
  runPackage("@playwright/test/cli.js", ["test"]);
});
