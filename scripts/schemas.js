// Writes the JSON Schemas in schemas/ from the ones that the readers use.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { ROOT } from "../config/dist.js";

const { module } = await runnerImport(join(ROOT, "scripts/published-schemas.ts"));
for (const [name, text] of Object.entries(module.SCHEMAS)) {
  writeFileSync(join(ROOT, "schemas", name), text);
}
