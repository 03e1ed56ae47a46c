import { expect, test } from "vitest";
import { printed, refusal } from "../support/command.ts";
import { serve } from "../support/serve.ts";

test("serves the app on loopback, and nothing beside it", async () => {
  const address = await serve();
  expect(address.hostname).toBe("127.0.0.1");
  const page = await fetch(address);
  expect(page.headers.get("content-type")).toContain("text/html");
  expect(page.headers.get("content-security-policy")).toBe("frame-ancestors 'none'");
  const [, script] = /src="([^"]+\.js)"/.exec(await page.text());
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain(
    "javascript",
  );
  expect((await fetch(`${address}..%2fcli%2fsixstats.cjs`)).status).toBe(404);
});

test("a port that is taken is named, with the mend", async () => {
  const { port } = await serve();
  expect(refusal(["web", "--port", port])).toMatch(new RegExp(`Port ${port} is taken\\..*--port`));
});

test("the port is fixed by default, and must be one", () => {
  expect(printed(["web", "--help"])).toContain("6336");
  expect(refusal(["web", "--port", "70000"])).toContain("0 to 65,535");
});
