import { isAbility, parentOf, type Trait, traitLabel } from "../core/ability.ts";
import type { Character } from "../core/character.ts";
import type { Rules } from "../core/rules.ts";
import { worksheet } from "../core/sheet.ts";
import { formatStat } from "../core/stat.ts";
import type { Value } from "../core/values.ts";
import type { Worksheet } from "../core/worksheet.ts";

/** A value of the sheet that a change moved. */
export interface Move {
  readonly id: string;
  readonly before: Value;
  readonly after: Value;
}

/** What became of a character. `recordChange` keeps it. */
export interface Change {
  readonly rules: Rules;
  readonly character: Character;
  /** "Rested 2 days: Str 14 to 16." */
  readonly text: string;
  readonly moved: readonly Move[];
  /** What the player should know or do next. */
  readonly notes: readonly string[];
}

type State = readonly [Rules, Character];

/** A change, with its headline completed by the scores and hit points that moved. */
export function changeOf(
  before: State,
  after: State,
  headline: string,
  ...advice: string[]
): Change {
  const { scores, moved, notes } = compare(before, after);
  const hitPoints = moved
    .filter((move) => move.id === "hitPoints" && move.before !== null && move.after !== null)
    .map((move) => `hit points ${move.before} to ${move.after}`);
  const details = [...scores, ...hitPoints].join(", ");
  const text = details ? `${headline}: ${details}.` : `${headline}.`;
  return { rules: after[0], character: after[1], text, moved, notes: [...advice, ...notes] };
}

/** The answer to a request that leaves the character as it is. */
export function noChange(rules: Rules, character: Character, text: string): Change {
  return { rules, character, text, moved: [], notes: [] };
}

/** How two sheets differ: the scores in words, the other values, and the notes that are new. */
export function compare(
  before: State,
  after: State,
): { scores: string[]; moved: Move[]; notes: string[] } {
  const [old, now] = [worksheet(...before), worksheet(...after)];
  const moved = Object.keys({ ...old.values, ...now.values })
    .map((id) => ({ id, before: old.values[id] ?? null, after: now.values[id] ?? null }))
    .filter((move) => JSON.stringify(move.before) !== JSON.stringify(move.after));
  const known = new Set(old.notes);
  return { scores: scoreMoves(old, now), moved, notes: now.notes.filter((n) => !known.has(n)) };
}

/** A half is named only where its parent did not move. */
function scoreMoves(old: Worksheet, now: Worksheet): string[] {
  const written = ({ stats }: Worksheet, trait: Trait): string =>
    formatStat(stats[trait] ?? stats[parentOf(trait)], now.rules.percentileStyle);
  const moves = (trait: Trait): boolean => written(old, trait) !== written(now, trait);
  return now.rules.traits
    .filter((trait) => moves(trait) && (isAbility(trait) || !moves(parentOf(trait))))
    .map((trait) => `${traitLabel(trait)} ${written(old, trait)} to ${written(now, trait)}`);
}
