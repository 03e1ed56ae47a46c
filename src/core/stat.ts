import type { Score } from "./ability.ts";

/** The only score that carries an exceptional Strength percentile. */
export const EXCEPTIONAL_SCORE = 18;
/** The percentile written "00". */
export const TOP_PERCENTILE = 100;

/** A score as it is written on a sheet: 15, 18/76 or a nonability. */
export interface Stat {
  readonly score: Score;
  /** 1 to 100. */
  readonly percentile?: number | undefined;
}

/** "18/76" in the Player's Handbook, "18(76)" in Ravenloft. */
export type PercentileStyle = "slash" | "brackets";

export function formatPercentile(percentile: number): string {
  return String(percentile % TOP_PERCENTILE).padStart(2, "0");
}

export function formatStat({ score, percentile }: Stat, style: PercentileStyle = "slash"): string {
  if (score === null) return "—";
  if (percentile === undefined) return String(score);
  const digits = formatPercentile(percentile);
  return style === "slash" ? `${score}/${digits}` : `${score}(${digits})`;
}
