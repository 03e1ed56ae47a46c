import type { Character } from "../core/character.ts";
import { refuse } from "../core/problem.ts";
import type { Rules } from "../core/rules.ts";
import { worksheet } from "../core/sheet.ts";
import { counted } from "../core/words.ts";
import type { Dice } from "../dice/random.ts";
import { type Change, changeOf } from "./change.ts";
import { type CheckResult, prepareCheck, rollCheck } from "./checks.ts";
import { refuseIfGone, withHitPointsPinned } from "./facts.ts";
import { unaffected } from "./scores.ts";

export interface Resurrection {
  /** The d100, thrown at the table. */
  readonly roll?: number | undefined;
  readonly modifier?: number | undefined;
}

/** Rolls for resurrection survival. Success costs a point of Constitution; failure is final. */
export function resurrect(
  rules: Rules,
  character: Character,
  { roll, modifier }: Resurrection,
  dice: Dice,
): Change & { readonly result: CheckResult } {
  if (!rules.checks.has("resurrection")) {
    refuse(`${rules.name} has no resurrection check.`, "Record what the spell costs as an effect.");
  }
  refuseIfGone(character);
  const { survived, limit } = character.resurrections ?? {
    survived: 0,
    limit: startingCon(rules, character),
  };
  if (!worksheet(rules, character).stats.con.score) {
    refuse("There is no Constitution to roll against.", "Restore it first.");
  }
  if (survived >= limit) {
    refuse(
      `This character has come back ${counted(survived, "time")}, all that its starting Constitution allows.`,
    );
  }
  const result = rollCheck(
    prepareCheck(rules, character, "resurrection", { modifier }),
    dice,
    roll,
  );
  const resurrections = result.success
    ? { survived: survived + 1, limit }
    : { survived, limit, failed: true };
  const after = { ...withHitPointsPinned(rules, character), resurrections };
  const throwing = `${result.roll} against ${result.check.target}%`;
  const headline = result.success
    ? `Resurrected, ${throwing}`
    : `Failed the resurrection, ${throwing}, and that is final`;
  return { ...changeOf([rules, character], [rules, after], headline), result };
}

function startingCon(rules: Rules, character: Character): number {
  return unaffected(rules, { ...character, age: undefined, scoredAtAge: undefined }).con.score ?? 0;
}
