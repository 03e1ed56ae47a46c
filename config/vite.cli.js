import { join } from "node:path";
import { defineConfig } from "vite";
import { DIST, ROOT } from "./dist.js";

// Bundled, split by command and CommonJS, since Node starts that form fastest.
export default defineConfig({
  root: ROOT,
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli/main.ts",
    target: "node20",
    outDir: join(DIST, "cli"),
    emptyOutDir: true,
    minify: true,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      output: {
        format: "cjs",
        entryFileNames: "sixstats.cjs",
        chunkFileNames: "[name].cjs",
        dynamicImportInCjs: false,
      },
    },
  },
});
