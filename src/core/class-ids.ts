import type { CharacterClass } from "./character-class.ts";

const PARTS = [
  "xpBonus",
  "levelLimit",
  "spellsPerDay",
  "domainSlots",
  "maxSpellLevel",
  "saveDcs",
  "powerPoints",
  "bonusPowerPoints",
] as const;

/** The ids of a class's own values, such as "cleric.spellsPerDay". */
export type ClassIds = Readonly<Record<(typeof PARTS)[number], string>>;

const known = new WeakMap<CharacterClass, ClassIds>();

/** Made once for each class: a key joined anew for every sheet costs more than its value does. */
export function classIds(owner: CharacterClass): ClassIds {
  let ids = known.get(owner);
  if (!ids) {
    ids = Object.fromEntries(PARTS.map((part) => [part, `${owner.id}.${part}`])) as ClassIds;
    known.set(owner, ids);
  }
  return ids;
}
