import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { DIST, ROOT } from "../../config/dist.js";
import { BIN, scratchFolder } from "../support/command.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

function blocksOf(page) {
  const fenced = textOf(page).matchAll(/^```(\w*)(?: file=(\S+))?\n(.*?)^```$/gms);
  return Array.from(fenced, ([, language, file, body]) => ({ language, file, body }));
}

/** An empty folder where `sixstats` is on the path and can be imported. */
function userFolder() {
  const folder = scratchFolder();
  const installed = join(folder, "node_modules/sixstats");
  mkdirSync(installed, { recursive: true });
  mkdirSync(join(folder, "node_modules/.bin"));
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  cpSync(join(ROOT, "package.json"), join(installed, "package.json"));
  symlinkSync(DIST, join(installed, "dist"));
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`;
  writeFileSync(join(folder, "node_modules/.bin/sixstats"), launcher, { mode: 0o755 });
  return folder;
}

/** The output begins with the lines shown; a line of "..." stands for any number. */
function expectShown(output, shown, command) {
  const literal = (line) => `${line.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")} *\\n`;
  const pattern = shown
    .map((line) => (line.trim() === "..." ? "(?:.*\\n)*?" : literal(line)))
    .join("");
  if (!new RegExp(`^${pattern}`).test(output)) expect(output, command).toBe(shown.join("\n"));
}

function runConsole(body, cwd) {
  const env = {
    ...process.env,
    PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH,
  };
  for (const example of body.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = example.replaceAll("\\\n", "").trimEnd().split("\n");
    const { status, stdout } = spawnSync(
      "bash",
      ["-o", "pipefail", "-c", `exec 2>&1; ${command}`],
      { cwd, env, encoding: "utf8" },
    );
    expectShown(stdout, shown, command);
    // A command may fail only where the page shows that it does.
    const allowed = shown.some((line) => line.startsWith("sixstats: "))
      ? [2]
      : /\bverify\b/.test(command)
        ? [0, 1]
        : [0];
    expect(allowed, `${command}\n${stdout}`).toContain(status);
  }
}

function runModule(body, cwd) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    cwd,
    input: body,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  const shown = Array.from(body.matchAll(/console\.log\(.*\); \/\/ (.*)$/gm), ([, text]) => [
    "...",
    text,
  ]);
  expectShown(stdout, shown.flat(), body);
}

describe.each(PAGES)("%s", (page) => {
  const blocks = blocksOf(page);

  if (blocks.some(({ language }) => language === "console" || language === "js")) {
    test("its examples give what they show", { timeout: 180_000 }, () => {
      const folder = userFolder();
      for (const { language, file, body } of blocks) {
        if (file) writeFileSync(join(folder, file), body);
        else if (language === "console") runConsole(body, folder);
        else if (language === "js") runModule(body, folder);
      }
    });
  }

  test("its links lead somewhere", () => {
    const links = Array.from(
      textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)[^)]*\)/g),
      ([, path]) => path,
    );
    expect(links.filter((path) => !existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
  });
});
