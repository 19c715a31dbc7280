// node scripts/release.js: after a build, writes what a release holds beside the command itself.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commandNotices } from "./notices.js";
import { pythonBundle } from "./python.js";
import { ROOT } from "./shell.js";

const folder = process.argv[2] ?? join(ROOT, "target/shipped");
const page = readFileSync(join(ROOT, "dist/index.html"), "utf8");
// The same form that "Save with Python" writes.
const json = JSON.stringify(await pythonBundle()).replaceAll("<", "\\u003c");
const python = `<script id="three-jugs-python" type="application/json">${json}</script>`;
const end = page.lastIndexOf("</body>");

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "three-jugs.html"), page);
writeFileSync(
  join(folder, "three-jugs-with-python.html"),
  page.slice(0, end) + python + page.slice(end),
);
writeFileSync(join(folder, "NOTICES.txt"), commandNotices());
