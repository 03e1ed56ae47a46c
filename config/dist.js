import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Where builds go, and where the tests and the benchmark look for them. */
export const DIST = resolve(ROOT, process.env.SIXSTATS_DIST ?? "dist");
