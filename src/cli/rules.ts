import type { Rules } from "../core/rules.ts";
import { createRules } from "../rules/create.ts";

/** The rules that a `--rules` value names. */
export async function loadRules(list: string | undefined): Promise<Rules> {
  return createRules(list?.split(",") ?? []);
}
