import { ABILITIES, eachAbility, SUBABILITIES, type Trait, traitName } from "../core/ability.ts";
import type { Character } from "../core/character.ts";
import { refuse } from "../core/problem.ts";
import { EXCEPTIONAL_SCORE, formatStat, type Stat } from "../core/stat.ts";
import { listed, quoted } from "../core/words.ts";
import { parsePercentile } from "./score.ts";

export function refuseMissing(missing: readonly Trait[]): never {
  const names = listed(missing.map(traitName));
  return refuse(
    `${names} ${missing.length === 1 ? "is" : "are"} missing.`,
    'Give all six scores, as in "Str 15, Dex 14, Con 13, Int 12, Wis 10, Cha 8".',
  );
}

/** A character of these scores, which must include all six abilities. */
export function characterOf(stats: Readonly<Partial<Record<Trait, Stat>>>): Character {
  const missing = ABILITIES.filter((ability) => !stats[ability]);
  if (missing.length > 0) refuseMissing(missing);
  const percentile = stats.str?.percentile;
  const halves = SUBABILITIES.filter((half) => stats[half]);
  return {
    scores: eachAbility((ability) => stats[ability]?.score ?? null),
    ...(percentile !== undefined && { percentile }),
    ...(halves.length > 0 && {
      subabilities: Object.fromEntries(halves.map((half) => [half, stats[half]])),
    }),
  };
}

/** A score with a percentile that was written apart from it. */
export function withPercentile(trait: Trait, stat: Stat, text: string): Stat {
  const name = traitName(trait);
  if (stat.score !== EXCEPTIONAL_SCORE) {
    // Sheets fill the box with zeros where it does not apply.
    if (/^0+%?$/.test(text)) return stat;
    refuse(
      `The percentile ${quoted(text)} stands beside ${name} ${formatStat(stat)}, but only an 18 has one.`,
      "Remove it, or correct the score.",
    );
  }
  const percentile = parsePercentile(text);
  if (percentile !== (stat.percentile ?? percentile)) {
    refuse(`${name} is ${formatStat(stat)}, but its percentile is given as ${text}.`, "Keep one.");
  }
  return { score: stat.score, percentile };
}
