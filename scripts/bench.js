// npm run bench: prints the table of docs/performance.md.
// npm run bench -- --release: compares with the first release instead.
// npm run bench -- --frames: prints only the row of late frames.
import { cpus } from "node:os";
import { benchBrowser } from "../benches/browser.js";
import { benchLateFrames } from "../benches/frames.js";
import { inChromium } from "../benches/pages.js";
import { benchRelease } from "../benches/release.js";
import { printRow } from "../benches/table.js";
import { benchJudgeInputs, benchSearches, buildNative } from "../benches/terminal.js";
import { bundle } from "./bundle.js";
import { ensureChromium } from "./setup.js";
import { main, outputOf } from "./shell.js";

/** @param {string} native */
function benchPeers(native) {
  benchJudgeInputs();
  benchSearches(native);
  return benchBrowser(native);
}

await main(async () => {
  await bundle();
  await ensureChromium();
  const native = process.argv.includes("--frames") ? undefined : buildNative();
  console.log();
  printRow("Work", "Three Jugs", "Beside", "Ratio", "Target");
  printRow(...Array(5).fill("---"));
  const benchAll = process.argv.includes("--release") ? benchRelease : benchPeers;
  const browser = await (native ? benchAll(native) : inChromium(benchLateFrames));
  console.log(
    `\n${cpus()[0]?.model}, ${cpus().length} cores; ${outputOf("rustc", ["--version"]).trim()}; ${browser}`,
  );
});
