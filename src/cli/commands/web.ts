import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Command } from "commander";
import { refuse } from "../../core/problem.ts";
import { examples } from "../help.ts";
import { wholeNumber } from "../options.ts";
import { print, tell } from "../output.ts";

const LOOPBACK = "127.0.0.1";
/** Fixed, since a browser keeps each port's characters apart. */
const DEFAULT_PORT = 6336;
const HIGHEST_PORT = 65_535;

export function define(command: Command): void {
  command
    .summary("serve the web app on this computer")
    .description(
      "Serve the web app to this computer alone. Characters are kept in the browser, apart for each port.",
    )
    .option(
      "--port <n>",
      "the port; 0 takes any free one",
      wholeNumber(0, HIGHEST_PORT),
      DEFAULT_PORT,
    )
    .addHelpText("after", examples("sixstats web", "sixstats web --port 8080"))
    .action(({ port }: { port: number }) => serve(port));
}

async function serve(port: number): Promise<void> {
  const { default: sirv } = await import("sirv");
  const files = sirv(join(__dirname, "../web"), {
    etag: true,
    // Files are looked up at each request, so that a rebuilt app is served without a restart.
    dev: true,
    setHeaders(response) {
      response.setHeader("X-Content-Type-Options", "nosniff");
      // The rest of the policy is in the page, which cannot hold this part.
      response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    },
  });
  const server = createServer(files).listen(port, LOOPBACK);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    refuse(
      `Port ${port} is taken.`,
      `If sixstats is running already, open ${address(port)}. If not, choose another with --port.`,
    );
  });
  await print([address((server.address() as AddressInfo).port)]);
  tell("Open that address in a browser. Press Ctrl+C to stop.");
}

function address(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}
