import type { Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig } from "vitest/config";
import { latinFont } from "./scripts/font.js";
import { pageNotices } from "./scripts/notices.js";

/** Puts the licence notices inside the head, where a saved copy keeps them. */
const notices: Plugin = {
  name: "notices",
  apply: "build",
  transformIndexHtml(html, { bundle = {} }) {
    const modules = Object.values(bundle).flatMap((file) =>
      file.type === "chunk" ? file.moduleIds : [],
    );
    return html.replace("</title>", () => `</title>\n<!--\n${pageNotices(modules)}\n-->`);
  },
};

export default defineConfig({
  plugins: [latinFont, viteSingleFile(), notices],
  build: { modulePreload: false },
  test: {
    include: ["tests/{page,package}/**/*.test.js"],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
