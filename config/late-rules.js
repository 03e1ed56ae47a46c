// A newcomer's first screen needs AD&D 2e alone. In the web build, `createRules` therefore reaches
// the other books and house rules through thin fronts, whose code arrives with `loadLateRules()`.
// The library itself stays synchronous, with nothing to load.
import { join } from "node:path";
import { normalizePath, runnerImport } from "vite";
import { ROOT } from "./dist.js";

const source = (path) => normalizePath(join(ROOT, "src", path));

const LATE = [
  "books/d20/book.ts",
  "books/intelligence/book.ts",
  "books/ravenloft/book.ts",
  "books/skills-powers/book.ts",
  "rules/apply.ts",
].map(source);
/** Only these are given the fronts. Any other importer gets the real module. */
const EARLY = ["books/index.ts", "rules/create.ts"].map(source);

const LOADER = "virtual:late-rules";
const BUNDLE = "virtual:late-rules-code";
const FRONT = "\0front:";

const SOURCES = {
  [`\0${LOADER}`]: `
    export let late;
    export const loadLateRules = async () => void (late ??= await import("${BUNDLE}"));`,
  [`\0${BUNDLE}`]: LATE.map((path) => `export * from ${JSON.stringify(path)};`).join("\n"),
};

/** Code for a value whose data, such as a book's title, is copied and whose functions are passed on. */
function frontOf(value, path) {
  if (typeof value === "function") return `(...given) => ${path}(...given)`;
  if (typeof value !== "object" || Array.isArray(value)) return JSON.stringify(value);
  const fields = Object.keys(value).map(
    (key) => `${key}: ${frontOf(value[key], `${path}.${key}`)}`,
  );
  return `{ ${fields.join(", ")} }`;
}

export function lateRules() {
  return {
    name: "late-rules",
    enforce: "pre",
    async resolveId(name, importer) {
      if (name === LOADER || name === BUNDLE) return `\0${name}`;
      if (!EARLY.includes(importer)) return null;
      const index = LATE.indexOf((await this.resolve(name, importer))?.id);
      return index < 0 ? null : FRONT + index;
    },
    async load(id) {
      if (!id.startsWith(FRONT)) return SOURCES[id];
      const { module } = await runnerImport(LATE[id.slice(FRONT.length)]);
      const fronts = Object.entries(module).map(
        ([name, value]) => `export const ${name} = ${frontOf(value, `late.${name}`)};`,
      );
      return [`import { late } from "${LOADER}";`, ...fronts].join("\n");
    },
  };
}
