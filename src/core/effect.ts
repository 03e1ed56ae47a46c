import type { Trait } from "./ability.ts";
import type { Stat } from "./stat.ts";

export const BONUS_TYPES = [
  "untyped",
  "alchemical",
  "circumstance",
  "competence",
  "dodge",
  "enhancement",
  "inherent",
  "insight",
  "luck",
  "morale",
  "profane",
  "racial",
  "sacred",
  "size",
] as const;

/** Harm has a positive amount, which is taken off the score. */
export const HARM_TYPES = ["damage", "drain", "burn", "penalty"] as const;
export type HarmType = (typeof HARM_TYPES)[number];

/** Gains that AD&D counts in ways of their own. Ready-made effects bring them. */
const SPECIAL_TYPES = ["permanent", "strength-spell", "wish"] as const;

export const EFFECT_TYPES = [...BONUS_TYPES, ...HARM_TYPES, ...SPECIAL_TYPES] as const;
export type EffectType = (typeof EFFECT_TYPES)[number];

interface EffectBase {
  /** Effects that share a name are one cause, and are removed together. */
  readonly name: string;
  readonly ability: Trait;
}

/** Points added to a score or taken off it. A bonus type with a negative amount is a typed penalty. */
export interface PointsEffect extends EffectBase {
  readonly type: EffectType;
  readonly amount: number;
  /** The spell's own text denies it bonus spells, as with fox's cunning. */
  readonly noBonusSpells?: boolean | undefined;
  /** This effect takes the score no lower, as with ray of enfeeblement. */
  readonly floor?: number | undefined;
}

/** A score put in place of the character's own, as by a girdle of giant strength. */
export interface SetEffect extends EffectBase {
  readonly set: Stat;
}

export type Effect = PointsEffect | SetEffect;

export function isHarm(type: EffectType): type is HarmType {
  return (HARM_TYPES as readonly string[]).includes(type);
}

/** Damage, drain or burn: points lost, where a penalty only holds them down. */
export function isWound({ type }: PointsEffect): boolean {
  return isHarm(type) && type !== "penalty";
}

/** What an effect adds to the score; harm is negative. */
export function pointsOf(effect: PointsEffect): number {
  return isHarm(effect.type) ? -effect.amount : effect.amount;
}
