import { lookUp } from "../core/names.ts";
import type { Rules } from "../core/rules.ts";
import { BOOKS, createRules } from "../rules/create.ts";

/** The rules that a `--rules` value names. What reads files is loaded only when one is named. */
export async function loadRules(list: string | undefined): Promise<Rules> {
  const names = (list ?? "").split(",").flatMap((name) => name.trim() || []);
  if (names.every((name) => lookUp(BOOKS, name))) return createRules(names);
  const { readCampaignFiles } = await import("./house-rules.ts");
  return createRules(readCampaignFiles(names));
}
