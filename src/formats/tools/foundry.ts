import { refuse } from "../../core/problem.ts";
import { quoted } from "../../core/words.ts";
import type { ChooseRules, Reading } from "../read/entry.ts";
import { dig, isTree, type Tree, textAt } from "../read/tree.ts";
import { readArs } from "./foundry-ars.ts";
import { readD35e } from "./foundry-d35e.ts";
import { dataOf } from "./foundry-items.ts";

export function isFoundryActor(value: Tree): boolean {
  return isTree(dig(dataOf(value), "abilities"));
}

/** Compendium entries do not name their system, so they are known by their fields. */
export function readFoundryActor(actor: Tree, choose: ChooseRules): Reading {
  const system = textAt(actor, "flags.exportSource.system") ?? textAt(actor, "_stats.systemId");
  const has = (field: string): boolean =>
    dig(dataOf(actor), `abilities.str.${field}`) !== undefined;
  const id =
    system?.toLowerCase() ?? (has("percent") ? "ars" : has("drain") || has("total") ? "d35e" : "");
  if (id === "ars" || id === "osric") return readArs(actor, choose({ books: ["2e"] }));
  if (id === "d35e") return readD35e(actor, choose({ books: ["d20"] }));
  return refuse(
    `This Foundry actor is for ${system ? `the system ${quoted(system)}` : "an unknown system"}.`,
    "Only ARS and D35E actors can be read.",
  );
}
