// A first screen, and most commands, need AD&D 2e alone. In both bundles, `createRules` therefore
// reaches the other books and house rules through thin fronts, whose code is a chunk of its own.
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
export const LATE_CODE = "virtual:late-rules-code";
const FRONT = "\0front:";

/** The page must wait for `loadLateRules()` before it uses a front. */
const BY_IMPORT = `
  let code;
  export const late = () => code;
  export const loadLateRules = async () => void (code ??= await import("${LATE_CODE}"));`;

/** Code for a value whose data, such as a book's title, is copied and whose functions are passed on. */
function frontOf(value, path) {
  if (typeof value === "function") return `(...given) => ${path}(...given)`;
  if (typeof value !== "object" || Array.isArray(value)) return JSON.stringify(value);
  const fields = Object.keys(value).map(
    (key) => `${key}: ${frontOf(value[key], `${path}.${key}`)}`,
  );
  return `{ ${fields.join(", ")} }`;
}

/** `loader` is the source of a module whose `late()` gives the exports of `LATE_CODE`. */
export function lateRules(loader = BY_IMPORT) {
  const sources = {
    [`\0${LOADER}`]: loader,
    [`\0${LATE_CODE}`]: LATE.map((path) => `export * from ${JSON.stringify(path)};`).join("\n"),
  };
  return {
    name: "late-rules",
    enforce: "pre",
    async resolveId(name, importer) {
      if (name === LOADER || name === LATE_CODE) return `\0${name}`;
      if (!EARLY.includes(importer)) return null;
      const index = LATE.indexOf((await this.resolve(name, importer))?.id);
      return index < 0 ? null : FRONT + index;
    },
    async load(id) {
      if (!id.startsWith(FRONT)) return sources[id];
      const { module } = await runnerImport(LATE[id.slice(FRONT.length)]);
      const fronts = Object.entries(module).map(
        ([name, value]) => `export const ${name} = ${frontOf(value, `late().${name}`)};`,
      );
      return [`import { late } from "${LOADER}";`, ...fronts].join("\n");
    },
  };
}
