import { grouped } from "../core/words.ts";
import type { Chance } from "../dice/chance.ts";

/** A chance under one in this many is rare. */
const RARE = 100n;
/** Percentages are rounded to this many parts of the whole: two decimal places. */
const PARTS = 10_000n;
const MOST_DIGITS = 15;

/** "65%", "0.13% (1 in 750)". */
export function formatChance(chance: Chance): string {
  const rarity = formatRarity(chance);
  return rarity ? `${formatPercent(chance)} (${rarity})` : formatPercent(chance);
}

/** Never "0%" or "100%" unless it is exactly that. Only an exact figure sheds its last zeros. */
export function formatPercent({ ways, outOf }: Chance): string {
  const parts = rounded(ways * PARTS, outOf);
  if (parts === 0n && ways > 0n) return "<0.01%";
  if (parts === PARTS && ways < outOf) return ">99.99%";
  const percent = Number(parts) / 100;
  return `${parts * outOf === ways * PARTS ? percent : percent.toFixed(2)}%`;
}

/** "1 in 750", "1 in 1.3e130"; undefined unless the chance is rare. */
export function formatRarity({ ways, outOf }: Chance): string | undefined {
  if (ways === 0n || ways * RARE >= outOf) return undefined;
  const one = rounded(outOf, ways);
  const digits = String(one);
  if (digits.length <= MOST_DIGITS) return `1 in ${grouped(one)}`;
  const leading = String(Math.round(Number(digits.slice(0, 3)) / 10));
  return `1 in ${leading[0]}.${leading[1]}e${digits.length + leading.length - 3}`;
}

function rounded(numerator: bigint, denominator: bigint): bigint {
  return (2n * numerator + denominator) / (2n * denominator);
}
