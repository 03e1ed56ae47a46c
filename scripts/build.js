// Builds the parts named as arguments, or all three: lib, cli and web.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "vite";
import { DIST, ROOT } from "../config/dist.js";
import { warmUp } from "./warm-up.js";

const PARTS = {
  lib() {
    const outDir = join(DIST, "lib");
    const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
    rmSync(outDir, { recursive: true, force: true });
    // `npm run typecheck` checks the types; here they are only written out.
    const options = ["-p", "config/tsconfig.lib.json", "--noCheck", "--outDir", outDir];
    execFileSync(process.execPath, [tsc, ...options], { cwd: ROOT, stdio: "inherit" });
  },
  async cli() {
    await build({ configFile: join(ROOT, "config/vite.cli.js") });
    warmUp();
  },
  web: () => build({ configFile: join(ROOT, "config/vite.web.js") }),
};

const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[part]();
if (named.length === 0) writeFileSync(join(DIST, ".built"), "");
