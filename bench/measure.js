import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../config/dist.js";

export const BIN = join(DIST, "cli/sixstats.cjs");

/** Extra certificates slow every start of Node, on both sides. */
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const library = () => import(pathToFileURL(join(DIST, "lib/index.js")));

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median milliseconds of each job. They take turns, so that noise falls on all alike. */
export function timeInTurn(runs, ...jobs) {
  const times = jobs.map(() => []);
  for (let run = 0; run < runs; run++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      job();
      times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}

/** What a Node process prints. It must succeed. */
export function node(...args) {
  const options = { encoding: "utf8", env: ENV, maxBuffer: 2 ** 29 };
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, options);
  if (status !== 0) throw error ?? new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}

export function jsonLines(text) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder that lasts as long as the process. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sixstats-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function figure(value, unit) {
  return `${value >= 100 ? Math.round(value) : value.toPrecision(3)} ${unit}`;
}

/** A row whose time must be at least `target` times less than a peer's. */
export function faster({ work, ours, theirs, peer, target, unit = "ms" }) {
  return {
    work,
    ours: figure(ours, unit),
    beside: peer,
    ratio: `${(theirs / ours).toFixed(1)}x faster`,
    target: target ? `at least ${target}x` : "no target",
    met: target ? theirs / ours >= target : undefined,
  };
}

/** A row whose cost must be at most `target` times a baseline's. */
export function within({ work, ours, theirs, baseline, target, unit = "ms" }) {
  return {
    work,
    ours: figure(ours, unit),
    beside: `${baseline} ${figure(theirs, unit)}`,
    ratio: `${(ours / theirs).toFixed(2)}x`,
    target: `at most ${target}x`,
    met: ours / theirs <= target,
  };
}
