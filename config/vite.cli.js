import { join } from "node:path";
import { defineConfig } from "vite";
import { DIST, ROOT } from "./dist.js";

const EMPTY = "\0empty";

/** commander loads `child_process`, which is slow, for subcommands in other programs. We have none. */
const withoutChildProcess = {
  name: "commander-without-child-process",
  enforce: "pre",
  resolveId: (id, importer) =>
    id === "node:child_process" && importer?.includes("commander") ? EMPTY : null,
  load: (id) => (id === EMPTY ? "export {};" : null),
};

// Bundled, split by command and CommonJS, since Node starts that form fastest.
export default defineConfig({
  root: ROOT,
  logLevel: "warn",
  publicDir: false,
  plugins: [withoutChildProcess],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: join(DIST, "cli"),
    emptyOutDir: true,
    minify: true,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: { sixstats: "src/cli/launcher.ts", main: "src/cli/main.ts" },
      output: {
        format: "cjs",
        entryFileNames: "[name].cjs",
        chunkFileNames: "[name].cjs",
        dynamicImportInCjs: false,
      },
    },
  },
});
