import type { Character } from "../core/character.ts";
import { type Effect, isHarm, pointsOf } from "../core/effect.ts";
import type { Reason } from "../core/reason.ts";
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
  const losses = new Map(
    rules.traits.map((trait) => [
      trait,
      reasonsFor(work, trait).filter(({ kind }) => kind === "outranked"),
    ]),
  );
  // Of two equal effects, the later is the loser.
  const latestFirst = (character.effects ?? []).toReversed().map((effect) => {
    const reasons = losses.get(effect.ability) ?? [];
    const index = reasons.findLastIndex((reason) => isAbout(rules, reason, effect));
    const [reason] = index < 0 ? [] : reasons.splice(index, 1);
    return { effect, text: effectText(rules, effect), outranked: reason?.text ?? null };
  });
  return latestFirst.reverse();
}

function isAbout(rules: Rules, { text, amount }: Reason, effect: Effect): boolean {
  if ("set" in effect) {
    return text.startsWith(`${effect.name}: ${formatStat(effect.set, rules.percentileStyle)} `);
  }
  const named =
    text.startsWith(`${effect.name}: `) || text.startsWith(`${effect.name} (${effect.type}): `);
  return named && (amount ?? pointsOf(effect)) === pointsOf(effect);
}

function effectText(rules: Rules, effect: Effect): string {
  if ("set" in effect) return `set to ${formatStat(effect.set, rules.percentileStyle)}`;
  return `${isHarm(effect.type) ? effect.amount : signed(effect.amount)} ${effect.type}`;
}
