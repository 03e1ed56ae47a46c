import { parentOf, type Trait } from "./ability.ts";
import { type Effect, type EffectType, isHarm, type PointsEffect, pointsOf } from "./effect.ts";
import { nameKey } from "./names.ts";
import { adjustment, type Reason } from "./reason.ts";
import { signed } from "./words.ts";

/** Every one of these counts, even from the same cause. */
const ACCUMULATING: ReadonlySet<EffectType> = new Set([
  "damage",
  "drain",
  "burn",
  "permanent",
  "wish",
]);
/** These add together when their causes differ. Of any other type, only the strongest counts. */
const ADDING: ReadonlySet<EffectType> = new Set([
  "untyped",
  "circumstance",
  "dodge",
  "racial",
  "penalty",
]);

export interface Stack {
  readonly counted: readonly PointsEffect[];
  readonly outranked: readonly { readonly effect: PointsEffect; readonly by: PointsEffect }[];
}

/** The effects that bear on a trait: its own, and its parent's. */
export function effectsOn(effects: readonly Effect[], trait: Trait): Effect[] {
  const parent = parentOf(trait);
  return effects.filter(({ ability }) => ability === trait || ability === parent);
}

/** Sorts out which effects count. Their order makes no difference to the total. */
export function stack(effects: readonly PointsEffect[]): Stack {
  if (effects.length < 2) return { counted: effects, outranked: [] };
  const rivalries = effects.map(rivalry);
  const strongest = new Map<string | number, PointsEffect>();
  effects.forEach((effect, index) => {
    const rival = strongest.get(rivalries[index] ?? index);
    if (!rival || outranks(effect, rival)) strongest.set(rivalries[index] ?? index, effect);
  });
  const outranked = effects.flatMap((effect, index) => {
    const by = strongest.get(rivalries[index] ?? index) as PointsEffect;
    return by === effect ? [] : [{ effect, by }];
  });
  return { counted: [...strongest.values()], outranked };
}

/** A score with points added. An effect with a floor takes it no lower than that, and goes last. */
export function addPoints(score: number, effects: readonly PointsEffect[]): number {
  let total = score;
  const floored: PointsEffect[] = [];
  for (const effect of effects) {
    if (effect.floor === undefined) total += pointsOf(effect);
    else floored.push(effect);
  }
  for (const effect of floored.sort((a, b) => (b.floor ?? 0) - (a.floor ?? 0))) {
    total = Math.max(total + pointsOf(effect), Math.min(total, effect.floor ?? 0));
  }
  return total;
}

export function stackReasons({ counted, outranked }: Stack): Reason[] {
  return [
    ...counted.map((effect) => adjustment(causeOf(effect), pointsOf(effect))),
    ...outranked.map(({ effect, by }) => outrankedReason(effect, by.name)),
  ];
}

export function outrankedReason(effect: PointsEffect, winner: string): Reason {
  const amount = pointsOf(effect);
  const text = `${causeOf(effect)}: ${signed(amount)} does not count beside ${winner}`;
  return { kind: "outranked", text, amount, effect };
}

function causeOf({ name, type }: PointsEffect): string {
  return type === "untyped" || nameKey(type) === nameKey(name) ? name : `${name} (${type})`;
}

/** Effects with the same rivalry compete; one without any always counts. */
function rivalry(effect: PointsEffect): string | undefined {
  if (ACCUMULATING.has(effect.type)) return undefined;
  const direction = isHarm(effect.type) || effect.amount < 0 ? "-" : "+";
  return `${direction}${effect.type} ${ADDING.has(effect.type) ? nameKey(effect.name) : ""}`;
}

function outranks(effect: PointsEffect, rival: PointsEffect): boolean {
  return Math.abs(effect.amount) > Math.abs(rival.amount);
}
