import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [viteSingleFile()],
  build: { modulePreload: false },
  test: { include: ["tests/{page,package}/*.test.js"], testTimeout: 120_000, hookTimeout: 120_000 },
});
