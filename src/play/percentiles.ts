import type { Trait } from "../core/ability.ts";
import type { Character } from "../core/character.ts";
import type { Rules } from "../core/rules.ts";
import { percentilesDue, rollPercentiles } from "../creation/finish.ts";
import type { Dice } from "../dice/random.ts";

/** Rolls d100 for each 18 that is due one, unless all of them are `waived`. */
export function withNewPercentiles(
  rules: Rules,
  character: Character,
  waived: readonly Trait[],
  dice: Dice,
): Character {
  const settled = percentilesDue(rules, character).every((trait) => waived.includes(trait));
  return settled ? character : rollPercentiles(rules, character, () => dice);
}
