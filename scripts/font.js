// Cuts a font down to what the page writes in it, so that it can travel inside the page.
import { readFile } from "node:fs/promises";
// @ts-expect-error The package has no types.
import subsetFont from "subset-font";

const QUERY = "?latin";
const SIGNS = "–—‘’“”…←↑→↓−≈≤≥∞";
/** Printable ASCII, and the letters and signs of Latin-1. */
const LATIN = Array.from({ length: 0x100 - 0x20 }, (_, at) => String.fromCharCode(0x20 + at));

/**
 * `import font from "NAME.woff2?latin"` gives the cut font, in base64.
 * @type {import("vite").Plugin}
 */
export const latinFont = {
  name: "latin-font",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(QUERY)) return undefined;
    const whole = await readFile(id.slice(0, -QUERY.length));
    const cut = await subsetFont(whole, LATIN.join("") + SIGNS, {
      targetFormat: "woff2",
      variationAxes: { opsz: 14, wght: { min: 400, max: 700 } },
      // Without the font's ligatures, `->` and `3x5` stay as they were typed.
      keepFeatures: ["kern", "tnum"],
    });
    return `export default "${cut.toString("base64")}";`;
  },
};
