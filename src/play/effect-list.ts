import type { Character } from "../core/character.ts";
import { type Effect, isHarm } from "../core/effect.ts";
import type { Rules } from "../core/rules.ts";
import { worksheet } from "../core/sheet.ts";
import { formatStat } from "../core/stat.ts";
import { signed } from "../core/words.ts";
import { reasonsFor } from "../core/worksheet.ts";

/** One of a character's effects, and whether it counts. */
export interface ListedEffect {
  readonly effect: Effect;
  /** "+4 enhancement", "2 damage", "set to 18/00". */
  readonly text: string;
  /** Why it does not count, as the sheet explains it; null if it counts. */
  readonly outranked: string | null;
}

/** In the order gained. Each book has its own losers, so they are read from the sheet's reasons. */
export function listEffects(rules: Rules, character: Character): ListedEffect[] {
  const work = worksheet(rules, character, true);
  const losses = new Map<Effect, string>();
  for (const trait of rules.traits) {
    for (const { effect, text } of reasonsFor(work, trait)) {
      if (effect?.ability === trait) losses.set(effect, text);
    }
  }
  return (character.effects ?? []).map((effect) => ({
    effect,
    text: effectText(rules, effect),
    outranked: losses.get(effect) ?? null,
  }));
}

function effectText(rules: Rules, effect: Effect): string {
  if ("set" in effect) return `set to ${formatStat(effect.set, rules.percentileStyle)}`;
  return `${isHarm(effect.type) ? effect.amount : signed(effect.amount)} ${effect.type}`;
}
