import "./set-up.js";
import { createRequire } from "node:module";
import { join } from "node:path";
import { DIST } from "../config/dist.js";

// npm runs scripts from the package's folder, but file names are meant from where it was called.
process.chdir(process.env.INIT_CWD ?? ".");
createRequire(import.meta.url)(join(DIST, "cli/sixstats.cjs"));
