// Installs and builds whatever is missing or out of date. It reports on standard error alone,
// so that the output of `npm start` can be piped.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "../config/dist.js";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(doing, command) {
  console.error(`${doing}...`);
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const lockedAt = changedAt(join(ROOT, "package-lock.json"));
if (changedAt(join(ROOT, "node_modules/.package-lock.json")) < lockedAt) {
  run("Installing", "npm ci --include=dev --ignore-scripts --loglevel=error");
}

const sources = ["src", "config"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(ROOT, folder, file)),
);
if (changedAt(join(DIST, ".built")) < Math.max(lockedAt, ...sources.map(changedAt))) {
  run("Building", "npm run --silent build");
}
