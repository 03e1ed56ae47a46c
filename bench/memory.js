import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { BIN, ENV, within } from "./measure.js";

export const title = "Streaming: the peak memory of roll, writing to a pipe";

const REPORTER =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

export async function* rows() {
  const theirs = await peakMegabytes(100_000);
  const ours = await peakMegabytes(10_000_000);
  const work = "--count 10000000";
  yield within({ work, ours, theirs, baseline: "--count 100000", target: 1.5, unit: "MB" });
}

async function peakMegabytes(count) {
  const args = ["--import", REPORTER, BIN, "roll", "--count", `${count}`, "--seed", "bench"];
  const child = spawn(process.execPath, args, { env: ENV });
  let [ending, messages] = ["", ""];
  child.stdout.on("data", (chunk) => {
    ending = (ending + chunk.subarray(-200)).slice(-200);
  });
  child.stderr.on("data", (chunk) => {
    messages += chunk;
  });
  const [status] = await once(child, "close");
  assert.equal(status, 0, messages);
  assert.match(ending, new RegExp(`\\n${count} `), "the last row is printed");
  return Number(messages.trimEnd().split("\n").at(-1)) / 1024;
}
