// node scripts/ruff.js [--write]: Ruff's lints and format, from npm, so that no Python is needed.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { main, ROOT, Stop } from "./shell.js";

const SETTINGS = {
  "line-length": 100,
  "target-version": "py314",
  lint: { select: ["B", "C4", "E", "F", "I", "PERF", "RUF", "SIM", "UP", "W"] },
};
/** The programs in tests/programs are data, and keep a student's habits. */
const FOLDER = "www";

await main(() => {
  const ruff = new Workspace(SETTINGS, PositionEncoding.Utf16);
  const faults = [];
  const files = readdirSync(join(ROOT, FOLDER), { recursive: true, encoding: "utf8" });
  for (const name of files
    .filter((file) => file.endsWith(".py"))
    .map((file) => join(FOLDER, file))) {
    const source = readFileSync(join(ROOT, name), "utf8");
    const formatted = ruff.format(source);
    if (process.argv.includes("--write")) writeFileSync(join(ROOT, name), formatted);
    else if (formatted !== source) faults.push(`${name}: run node scripts/ruff.js --write`);
    for (const { code, message, start_location: at } of ruff.check(formatted)) {
      faults.push(`${name}:${at.row}: ${code} ${message}`);
    }
  }
  if (faults.length > 0) throw new Stop(faults.join("\n"));
});
