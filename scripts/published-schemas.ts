import * as z from "zod/mini";
import { characterSchemas } from "../src/formats/character-file-schema.ts";
import { HOUSE_RULES_FILE_SCHEMA } from "../src/rules/schema.ts";

function published(title: string, schema: z.ZodMiniType): string {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return `${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`;
}

/** The text of each file in schemas/, by its name. */
export const SCHEMAS: Readonly<Record<string, string>> = {
  "house-rules.schema.json": published("sixstats house rules", HOUSE_RULES_FILE_SCHEMA),
  "character.schema.json": published("sixstats character", characterSchemas().record),
};
