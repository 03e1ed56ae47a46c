import type { Ability, SomeScores } from "./ability.ts";
import type { Named } from "./names.ts";
import type { Sourced } from "./reason.ts";

export const CLASS_GROUPS = ["warrior", "priest", "rogue", "wizard"] as const;
export type ClassGroup = (typeof CLASS_GROUPS)[number];

export interface Casting {
  readonly ability: Ability;
  /** The id of its table of spells per day or of power points; absent where none is known. */
  readonly table?: string | undefined;
  readonly psionic?: boolean | undefined;
  /** False where a high score brings no bonus spells. */
  readonly bonusSpells?: boolean | undefined;
  readonly domain?: boolean | undefined;
}

/** A specialist wizard's schools, and what each adds to the chance to learn a spell. */
export interface Specialty {
  readonly school: string;
  readonly opposed: readonly string[];
  readonly inSchool: number;
  readonly otherSchools: number;
  /** Schools with a figure of their own, such as an elementalist's other elements. */
  readonly kindred?: Readonly<Record<string, number>> | undefined;
}

export interface CharacterClass extends Named, Sourced {
  /** As written in a sentence: "psychic warrior". */
  readonly name: string;
  /** Tested after racial adjustments. */
  readonly min: SomeScores;
  /** The prime requisites, which earn the experience bonus. */
  readonly primes: readonly Ability[];
  /** What the class lives on, most of all first. */
  readonly priorities: readonly Ability[];
  readonly hitDie: number;
  readonly group?: ClassGroup | undefined;
  readonly casting?: Casting | undefined;
  readonly specialty?: Specialty | undefined;
  /** The thieving skills that it has, by the last part of their value ids. */
  readonly skills?: readonly string[] | undefined;
  /** Added to every saving throw. */
  readonly saveBonus?: number | undefined;
  readonly goodSaves?: readonly ("fortitude" | "reflex" | "will")[] | undefined;
  /** From this level a Charisma bonus adds to every save. */
  readonly divineGrace?: number | undefined;
  /** Beside any from its table. */
  readonly powerPoints?: number | undefined;
  /** Lapses of alignment count double in training. */
  readonly strictAlignment?: boolean | undefined;
}
