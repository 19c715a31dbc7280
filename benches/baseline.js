// The first release, built once from this repository's history.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { run } from "../scripts/shell.js";
import { targetFolder } from "../scripts/wasm.js";

export const BASELINE = "5aabbe4";

export const baselineFolder = () => join(targetFolder(), `baseline-${BASELINE}`);

export function baselinePage() {
  const folder = baselineFolder();
  const page = join(folder, "dist/index.html");
  if (!existsSync(page)) {
    mkdirSync(folder, { recursive: true });
    run("git", ["archive", "--output", join(folder, "source.tar"), BASELINE]);
    run("tar", ["xf", "source.tar"], { cwd: folder });
    run("npm", ["run", "build"], { cwd: folder, stdio: ["ignore", 2, 2] });
  }
  return pathToFileURL(page).href;
}
