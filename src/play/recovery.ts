import {
  ABILITIES,
  type Ability,
  isAbility,
  parentOf,
  type Trait,
  traitName,
} from "../core/ability.ts";
import type { Character } from "../core/character.ts";
import type { Effect, EffectType, PointsEffect } from "../core/effect.ts";
import { lookUp } from "../core/names.ts";
import { checkWithin, refuse } from "../core/problem.ts";
import type { Rules } from "../core/rules.ts";
import { worksheet } from "../core/sheet.ts";
import { capitalized, counted, listed } from "../core/words.ts";
import type { Dice } from "../dice/random.ts";
import { type Change, changeOf, noChange } from "./change.ts";
import { faceOf, parseAbility, refuseIfGone, withFacts, withHitPointsPinned } from "./facts.ts";

export const MOST_DAYS = 99_999;
export const RESTORATIONS = ["lesser", "normal", "greater"] as const;
const LESSER_DIE = 4;

export interface Rest {
  readonly days?: number | undefined;
  /** Complete bed rest, which some rules make quicker. */
  readonly bed?: boolean | undefined;
}

export interface Restoration {
  /** Absent, all damage and drain are cured. */
  readonly spell?: (typeof RESTORATIONS)[number] | undefined;
  readonly ability?: string | undefined;
  /** Lesser restoration's d4, thrown at the table. */
  readonly roll?: number | undefined;
}

/** Rest heals damage and burn, the oldest first, and ends weariness. */
export function rest(rules: Rules, character: Character, { days = 1, bed }: Rest = {}): Change {
  checkWithin("The days of rest", days, 1, MOST_DAYS);
  refuseIfGone(character);
  const effects = character.effects ?? [];
  if (worksheet(rules, character).stats.con.score === 0) {
    return noChange(rules, character, "At Constitution 0 there is no healing by rest.");
  }
  const { healing } = rules.system;
  const points = days * (bed ? healing.bedRest : healing.rest);
  const left = healed(effects, points, (effect) => isOf(effect, "damage", "burn")).filter(
    (effect) => !lookUp(rules.effects, effect.name)?.weariness,
  );
  const headline = `Rested ${counted(days, "day")}${bed ? " in bed" : ""}`;
  const advice = left.some((effect) => isOf(effect, "drain")) ? ["Rest does not heal drain."] : [];
  return recovered(rules, character, left, headline, advice);
}

/** Cures damage and drain, or does what one of the restoration spells does. None cures burn. */
export function restore(
  rules: Rules,
  character: Character,
  request: Restoration,
  dice: Dice,
): Change {
  const { spell, roll } = request;
  const ability = request.ability === undefined ? undefined : parseAbility(request.ability);
  refuseIfGone(character);
  if (roll !== undefined && spell !== "lesser") refuse("Only lesser restoration rolls a die.");
  if (ability && spell === "greater") refuse("Greater restoration covers every ability.");
  const effects = character.effects ?? [];
  const [left, headline] =
    spell === "lesser"
      ? lesserRestoration(rules, effects, ability, roll, dice)
      : [
          effects.filter(outlasts(rules, effects, ability, spell)),
          spell ? capitalized(`${spell === "greater" ? "greater " : ""}restoration`) : "Restored",
        ];
  const advice = left.some((effect) => isOf(effect, "burn")) ? ["Only rest heals burn."] : [];
  return recovered(rules, character, left, headline, advice);
}

function outlasts(
  rules: Rules,
  effects: readonly Effect[],
  ability: Ability | undefined,
  spell: Restoration["spell"],
): (effect: Effect) => boolean {
  if (!spell) return (effect) => !(isOf(effect, "damage", "drain") && fallsOn(effect, ability));
  const lasting = (effect: Effect): boolean => isOf(effect, "drain") || isCurse(rules, effect);
  const chosen = spell === "normal" ? (ability ?? onlyAbility(effects.filter(lasting))) : undefined;
  return (effect) =>
    !isOf(effect, "damage") &&
    !lookUp(rules.effects, effect.name)?.weariness &&
    !(lasting(effect) && fallsOn(effect, chosen));
}

/** It dispels the magic that lowers one ability, or else cures 1d4 of its damage. */
function lesserRestoration(
  rules: Rules,
  effects: readonly Effect[],
  ability: Ability | undefined,
  roll: number | undefined,
  dice: Dice,
): [Effect[], string] {
  const dispels = (effect: Effect): boolean => roll === undefined && isCurse(rules, effect);
  const chosen = ability ?? onlyAbility(effects.filter((e) => dispels(e) || isOf(e, "damage")));
  const dispelled = (effect: Effect): boolean => dispels(effect) && fallsOn(effect, chosen);
  const curable = (effect: Effect): boolean => isOf(effect, "damage") && fallsOn(effect, chosen);
  const left = eased(rules, effects);
  if (left.some(dispelled) || !left.some(curable)) {
    return [left.filter((effect) => !dispelled(effect)), "Lesser restoration"];
  }
  const points = faceOf(LESSER_DIE, roll, dice);
  return [healed(left, points, curable), `Lesser restoration, ${points} on a d${LESSER_DIE}`];
}

function eased(rules: Rules, effects: readonly Effect[]): Effect[] {
  const weariness = effects.map(({ name }) => lookUp(rules.effects, name)?.weariness);
  const milder = [...new Set(weariness.map((state) => state?.easesTo))].flatMap(
    (id) => rules.effects.get(id ?? "")?.make({}) ?? [],
  );
  return [...effects.filter((_, index) => !weariness[index]), ...milder];
}

/** Each score gains up to `points`. What its parent gains, a subability has gained too. */
function healed(
  effects: readonly Effect[],
  points: number,
  heals: (effect: Effect) => boolean,
): Effect[] {
  const spare = new Map<Trait, number>();
  const remaining = new Map<Effect, number>();
  const harms = effects.filter(heals) as PointsEffect[];
  harms.sort((a, b) => Number(isAbility(b.ability)) - Number(isAbility(a.ability)));
  for (const harm of harms) {
    const available = spare.get(harm.ability) ?? spare.get(parentOf(harm.ability)) ?? points;
    const cured = Math.min(available, harm.amount);
    spare.set(harm.ability, available - cured);
    if (cured > 0) remaining.set(harm, harm.amount - cured);
  }
  return effects.flatMap((effect) => {
    const amount = remaining.get(effect);
    return amount === undefined ? [effect] : amount > 0 ? [{ ...effect, amount }] : [];
  });
}

function recovered(
  rules: Rules,
  character: Character,
  effects: readonly Effect[],
  headline: string,
  advice: string[],
): Change {
  const had = character.effects ?? [];
  if (effects.length === had.length && effects.every((effect, index) => effect === had[index])) {
    return { ...noChange(rules, character, `${headline}: nothing to heal.`), notes: advice };
  }
  const after = withFacts(withHitPointsPinned(rules, character), { effects });
  return changeOf([rules, character], [rules, after], headline, ...advice);
}

function onlyAbility(effects: readonly Effect[]): Ability | undefined {
  const hurt = ABILITIES.filter((ability) => effects.some((effect) => fallsOn(effect, ability)));
  if (hurt.length < 2) return hurt[0];
  return refuse("This spell restores one ability.", `Name ${listed(hurt.map(traitName), "or")}.`);
}

function isOf(effect: Effect, ...types: EffectType[]): boolean {
  return "type" in effect && types.includes(effect.type);
}

/** A penalty that magic has laid, and can lift. */
function isCurse(rules: Rules, effect: Effect): boolean {
  const known = lookUp(rules.effects, effect.name);
  const lowers = "type" in effect && (effect.type === "penalty" || effect.amount < 0);
  return lowers && !known?.mundane && !known?.weariness;
}

function fallsOn(effect: Effect, ability: Ability | undefined): boolean {
  return ability === undefined || parentOf(effect.ability) === ability;
}
