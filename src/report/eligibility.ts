import { traitLabel } from "../core/ability.ts";
import type { Miss } from "../core/requirements.ts";
import type { Rules } from "../core/rules.ts";
import { listed, withArticle } from "../core/words.ts";
import type { Eligibility, Fit } from "../creation/eligibility.ts";

interface EligibilityRow {
  /** "Classes", "Multi-classes", "Dual-class" or "Races". */
  readonly label: string;
  /** What the scores qualify for, or "none". */
  readonly open: string;
  /** The rest, nearest first: "paladin (Cha 3 short)". */
  readonly missed: readonly string[];
}

/** Eligibility in words, for either front end to lay out. */
export interface EligibilityReport {
  /** "Qualifies, as a dwarf, for". */
  readonly title: string;
  readonly rows: readonly EligibilityRow[];
}

export function reportEligibility(rules: Rules, result: Eligibility): EligibilityReport {
  const race = result.races.find(({ id }) => id === result.race);
  const rows = [row("Classes", result.classes, rules.classes.size, "class")];
  if (result.multiClasses.length > 0) rows.push(row("Multi-classes", result.multiClasses));
  if (result.dualClasses.enter.length > 0) rows.push(dualRow(result.dualClasses));
  rows.push(row("Races", result.races, rules.races.size, "race"));
  if (!race) return { title: "Qualifies for", rows };
  const who = withArticle(race.name);
  const title = race.misses.length
    ? `Outside the range for ${who} (${formatGaps(race.misses)}), but otherwise qualifies for`
    : `Qualifies, as ${who}, for`;
  return { title, rows };
}

/** "Str 2 short, Dex 1 over". */
export function formatGaps(misses: readonly Miss[]): string {
  return misses
    .map((miss) => {
      const side = miss.bound === "at least" ? "short" : "over";
      return `${traitLabel(miss.ability)} ${gapOf([miss])} ${side}`;
    })
    .join(", ");
}

function row(label: string, fits: readonly Fit[], all?: number, kind?: string): EligibilityRow {
  const open = namesOf(fits);
  return {
    label,
    open: open.length === all ? `any ${kind}` : open.join(", ") || "none",
    missed: nearestFirst(fits).map(({ name, misses }) => `${name} (${formatGaps(misses)})`),
  };
}

function dualRow({ leave, enter }: Eligibility["dualClasses"]): EligibilityRow {
  const pairs = leave.flatMap((from) =>
    enter
      .filter((to) => to.id !== from.id)
      .map((to) => ({ from, to, gap: gapOf([...from.misses, ...to.misses]) })),
  );
  const open = pairs.filter(({ gap }) => gap === 0);
  const either = (side: "from" | "to"): string =>
    listed([...new Set(open.map((pair) => pair[side].name))], "or");
  if (open.length > 0) {
    return { label: "Dual-class", open: `from ${either("from")}; to ${either("to")}`, missed: [] };
  }
  const missed = pairs
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 1)
    .map(({ from, to }) => {
      const own = from.misses.filter((miss) => !to.misses.some((m) => m.ability === miss.ability));
      return `${from.name} then ${to.name} (${formatGaps([...own, ...to.misses])})`;
    });
  return { label: "Dual-class", open: "none", missed };
}

function namesOf(fits: readonly Fit[]): string[] {
  return fits.filter(({ misses }) => misses.length === 0).map(({ name }) => name);
}

function nearestFirst(fits: readonly Fit[]): Fit[] {
  return fits
    .filter(({ misses }) => misses.length > 0)
    .sort((a, b) => gapOf(a.misses) - gapOf(b.misses));
}

function gapOf(misses: readonly Miss[]): number {
  return misses.reduce((sum, { needs, score }) => sum + Math.abs(needs - score), 0);
}
