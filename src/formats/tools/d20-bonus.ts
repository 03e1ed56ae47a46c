import type { Ability } from "../../core/ability.ts";
import { BONUS_TYPES, type PointsEffect } from "../../core/effect.ts";
import { lookUp } from "../../core/names.ts";
import type { Rules } from "../../core/rules.ts";

/** A bonus as another tool names it. A spell that the rules know keeps its own limits. */
export function bonusEffect(
  rules: Rules,
  name: string,
  ability: Ability,
  amount: number,
  kind = "",
): PointsEffect {
  const word = kind.toLowerCase().replace(/^enh$/, "enhancement");
  const type = BONUS_TYPES.find((known) => known === word) ?? "untyped";
  const ready = lookUp(rules.effects, name);
  const made = ready && !ready.chooses && !ready.die ? ready.make({}) : [];
  const noBonusSpells = made.some((effect) => "noBonusSpells" in effect && effect.noBonusSpells);
  return { name, ability, type, amount, ...(noBonusSpells && { noBonusSpells }) };
}
