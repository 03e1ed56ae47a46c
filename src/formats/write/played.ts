import type { Character } from "../../core/character.ts";
import type { Rules } from "../../core/rules.ts";
import { type Sheet, sheet, statOn } from "../../core/sheet.ts";
import type { Reading } from "../read/entry.ts";
import { characterOf, withoutEvenSplits } from "../stats.ts";

/** A character to be written, with its rules. */
export type Written = Reading;

export interface Played {
  readonly sheet: Sheet;
  /** With race, age and effects in its scores, as a format that holds only scores needs it. */
  readonly character: Character;
}

export function played(rules: Rules, character: Character): Played {
  const result = sheet(rules, character);
  const { name, race, classes, age, size, quadruped, notes, subabilities } = character;
  const stats = Object.fromEntries(rules.traits.map((trait) => [trait, statOn(result, trait)]));
  const total = result.values.hitPoints ?? character.hitPoints?.total;
  return {
    sheet: result,
    character: {
      ...{ name, race, classes, age, size, quadruped, notes },
      ...characterOf(withoutEvenSplits(stats)),
      // Rules without subabilities leave them as they were given.
      ...(!rules.splitting && { subabilities }),
      hitPoints: total ? { total } : undefined,
    },
  };
}
