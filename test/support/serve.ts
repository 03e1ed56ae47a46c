import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { BIN } from "./command.ts";

/** Runs `sixstats web` on a free port for as long as the test, and gives its address. */
export async function serve(command = BIN) {
  const server = spawn(process.execPath, [command, "web", "--port", "0"]);
  onTestFinished(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return new URL(String(line).trim());
}
