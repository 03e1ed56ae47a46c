import type { Character } from "../core/character.ts";
import { refuse } from "../core/problem.ts";
import type { Rules } from "../core/rules.ts";
import { worksheet } from "../core/sheet.ts";
import { grouped } from "../core/words.ts";
import type { Dice } from "../dice/random.ts";

/** A character with some facts replaced. One that is undefined or an empty list is left out. */
export function withFacts(
  character: Character,
  facts: { readonly [Field in keyof Character]?: Character[Field] },
): Character {
  const kept = Object.entries({ ...character, ...facts }).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return Object.fromEntries(kept) as unknown as Character;
}

/** Ties a given hit point total to the score that it includes, so that it follows that score. */
export function withHitPointsPinned(rules: Rules, character: Character): Character {
  const { hitPoints } = character;
  if (!hitPoints || hitPoints.con !== undefined) return character;
  const column = [...rules.tables.values()]
    .flatMap((table) => table.columns)
    .find(({ id }) => id === "con.hitPoints");
  const { score } = worksheet(rules, character).stats[column?.reads ?? "con"];
  return { ...character, hitPoints: { ...hitPoints, con: score } };
}

export function refuseIfGone(character: Character): void {
  if (character.resurrections?.failed) {
    refuse("This character failed a resurrection, and that is final.");
  }
}

export function checkWithin(what: string, value: number, lowest: number, highest: number): void {
  if (Number.isInteger(value) && value >= lowest && value <= highest) return;
  refuse(`${what} must be a whole number from ${lowest} to ${grouped(highest)}, not ${value}.`);
}

/** The face thrown at the table, or else one from `dice`. */
export function faceOf(sides: number, thrown: number | undefined, dice: Dice): number {
  if (thrown === undefined) return dice.die(sides);
  checkWithin(`A roll of a d${sides}`, thrown, 1, sides);
  return thrown;
}
