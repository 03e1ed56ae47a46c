import type { Character } from "../core/character.ts";
import type { Check, CheckOptions, CheckRule } from "../core/check.ts";
import { find, lookUp } from "../core/names.ts";
import { refuse } from "../core/problem.ts";
import type { Rules } from "../core/rules.ts";
import { worksheet } from "../core/sheet.ts";
import { listed, quoted } from "../core/words.ts";
import { type Chance, chanceOf } from "../dice/chance.ts";
import type { Dice } from "../dice/random.ts";
import { refuseIfInOtherBook } from "../rules/other-books.ts";
import { faceOf } from "./facts.ts";

/** How a check came out. */
export interface CheckResult {
  readonly check: Check;
  readonly chance: Chance;
  /** Null when the result needed no die. */
  readonly roll: number | null;
  readonly success: boolean;
}

/** The checks that a menu should offer this character, in the rules' order. */
export function listChecks(rules: Rules, character: Character): CheckRule[] {
  const work = worksheet(rules, character);
  return [...rules.checks.values()].filter(({ suits }) => suits?.(work) ?? true);
}

/** A check made ready for one character. An option that it would not read is refused. */
export function prepareCheck(
  rules: Rules,
  character: Character,
  name: string,
  options: CheckOptions = {},
): Check {
  refuseIfInOtherBook(rules, `check ${quoted(name)}`, ({ checks }) => lookUp(checks, name));
  const { id, takes, prepare } = find(rules.checks, name, "check");
  const taken: string[] = ["modifier", ...takes];
  const [stray] = Object.entries(options).filter(
    ([option, value]) => value !== undefined && value !== false && !taken.includes(option),
  );
  if (stray) {
    refuse(
      `The ${id} check of ${rules.name} does not take ${optionName(stray[0])}.`,
      `It takes ${listed(taken.map(optionName))}.`,
    );
  }
  return prepare(worksheet(rules, character, true), options);
}

function optionName(option: string): string {
  return `"${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}"`;
}

function succeedsOn(check: Check, face: number): boolean {
  const { automatic, decisive, sides, succeeds, target } = check;
  if (automatic) return automatic === "immune";
  const low = succeeds === "at-most";
  if (decisive && (face === 1 || face === sides)) return (face === 1) === low;
  return low ? face <= target : face >= target;
}

/** The faces of the die that succeed, lowest first. */
export function winningFaces(check: Check): number[] {
  const faces = Array.from({ length: check.sides }, (_, index) => index + 1);
  return faces.filter((face) => succeedsOn(check, face));
}

export function checkChance(check: Check): Chance {
  return chanceOf(winningFaces(check).length, check.sides);
}

/** Rolls a check, unless a die was `thrown` at the table. */
export function rollCheck(check: Check, dice: Dice, thrown?: number): CheckResult {
  const roll = check.automatic && thrown === undefined ? null : faceOf(check.sides, thrown, dice);
  return { check, chance: checkChance(check), roll, success: succeedsOn(check, roll ?? 1) };
}
