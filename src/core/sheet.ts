import {
  ABILITIES,
  eachAbility,
  isAbility,
  type Scores,
  type Trait,
  traitName,
} from "./ability.ts";
import { type Character, type ClassLevel, LIMITS } from "./character.ts";
import { checkWithin, refuse } from "./problem.ts";
import type { Reason } from "./reason.ts";
import type { Rules } from "./rules.ts";
import { type Stat, TOP_PERCENTILE } from "./stat.ts";
import type { Values } from "./values.ts";
import { quoted } from "./words.ts";
import { blankWorksheet, type Worksheet } from "./worksheet.ts";

/** Everything that a character's scores decide. */
export interface Sheet {
  readonly name: string | null;
  readonly rules: string;
  readonly race: string | null;
  readonly classes: readonly ClassLevel[];
  readonly age: number | null;
  /** As played: after race, age and effects. */
  readonly scores: Scores;
  readonly percentile: number | null;
  readonly values: Readonly<Values>;
  readonly notes: readonly string[];
  /** The reasons for each value and each score, when they were asked for. */
  readonly why?: Readonly<Record<string, readonly Reason[]>>;
}

export interface SheetOptions {
  readonly explain?: boolean | undefined;
}

export function sheet(rules: Rules, character: Character, options?: SheetOptions): Sheet {
  const { race, stats, values, notes, why } = worksheet(rules, character, options?.explain);
  const result: Sheet = {
    name: character.name ?? null,
    rules: rules.name,
    race: character.race === undefined ? null : (race?.name ?? character.race),
    classes: character.classes ?? [],
    age: character.age ?? null,
    scores: eachAbility((ability) => stats[ability].score),
    percentile: stats.str.percentile ?? null,
    values,
    notes,
  };
  return why ? { ...result, why: Object.fromEntries(why) } : result;
}

/** A finished worksheet: the sheet with the rules' own records still attached. */
export function worksheet(rules: Rules, character: Character, explain = false): Worksheet {
  checkNumbers(rules, character);
  rules.system.admit(character);
  const work = blankWorksheet(rules, character, explain);
  for (const trait of rules.traits) work.stats[trait] = rules.system.stat(work, trait);
  for (const calculate of rules.calculations) calculate(work);
  noteUnknowns(work);
  if (character.notes) work.notes.push(...character.notes);
  return work;
}

/** An ability or subability as a sheet has it. */
export function statOn(sheet: Sheet, trait: Trait): Stat {
  if (isAbility(trait)) {
    const percentile = trait === "str" ? sheet.percentile : null;
    return { score: sheet.scores[trait], percentile: percentile ?? undefined };
  }
  const percentile = sheet.values[`${trait}.percentile`] as number | undefined;
  return { score: sheet.values[trait] ?? null, percentile };
}

function checkNumbers(rules: Rules, { scores, percentile, classes = [] }: Character): void {
  for (const ability of ABILITIES)
    checkWithin(traitName(ability), scores[ability] ?? 0, 0, LIMITS.score);
  if (percentile !== undefined) checkWithin("A percentile", percentile, 1, TOP_PERCENTILE);
  if (classes.length > LIMITS.classes) refuse(`A character has at most ${LIMITS.classes} classes.`);
  for (const { level } of classes)
    checkWithin("A class's level", level, rules.system.lowestLevel, LIMITS.level);
}

function noteUnknowns({ rules, character, race, unknownClasses, notes }: Worksheet): void {
  if (!race) {
    notes.push(
      `These rules do not know the race ${quoted(character.race ?? "")}, so its adjustments, limits and aging could not be derived.`,
    );
  }
  for (const { name } of unknownClasses) {
    notes.push(
      `These rules do not know the class ${quoted(name)}, so its hit dice, saves and spells could not be derived.`,
    );
  }
  if (character.effects?.some(({ ability }) => !rules.traits.includes(ability))) {
    notes.push("The effects on subabilities were not used: they need the skills-powers rules.");
  }
  if (character.subabilities && !rules.splitting) {
    notes.push("The subabilities were not used: they need the skills-powers rules.");
  }
}
