import { ABILITIES, eachAbility, type Scores } from "../core/ability.ts";
import type { Method, PoolMethod, RollsMethod } from "../core/method.ts";
import { find } from "../core/names.ts";
import { allowsClass } from "../core/requirements.ts";
import type { Rules } from "../core/rules.ts";
import { arrange } from "../creation/arrange.ts";
import { chosenScores } from "../creation/choice.ts";
import { allowedMethods, findMethod } from "../creation/methods.ts";
import { type Request, raceOf, requestBar, rolledBounds } from "../creation/request.ts";
import { rollSet } from "../creation/set.ts";
import { type Chance, chanceOf } from "../dice/chance.ts";
import type { Range } from "../dice/roll.ts";
import { fittingPools } from "./pool.ts";
import { fittingSets, oneRoll } from "./rolls.ts";
import type { Ways } from "./ways.ts";

interface ClassOdds {
  /** The class's id. */
  readonly class: string;
  /** One for each method. */
  readonly chances: readonly Chance[];
}

export interface OddsTable {
  readonly methods: readonly Method[];
  readonly rows: readonly ClassOdds[];
}

export const ANY_SCORE: Range = { min: Number.NEGATIVE_INFINITY, max: Number.POSITIVE_INFINITY };

/**
 * The exact chance that a method gives a set which can be arranged to meet a request. A set that a
 * reroll rule throws out is rolled again, and does not count.
 */
export function qualifyingChance(rules: Rules, method: Method, request: Request = {}): Chance {
  if (requestBar(rules, request)) return chanceOf(0, 1);
  return chanceWithin(rules, method, request, rolledBounds(rules, request));
}

/** The chance of each class under each method. With none named, those open to the request's race. */
export function oddsTable(
  rules: Rules,
  request: Omit<Request, "classes"> = {},
  methods: readonly Method[] = offeredMethods(rules),
  classes: readonly string[] = openClasses(rules, request),
): OddsTable {
  const race = raceOf(rules, request);
  // No method favours an ability, so classes with the same ranges in any order share their chances.
  const known = new Map<string, Chance[]>();
  const rows = classes.map((name): ClassOdds => {
    const one = find(rules.classes, name, "class");
    if (!allowsClass(race, one))
      return { class: one.id, chances: methods.map(() => chanceOf(0, 1)) };
    const asked = { ...request, classes: [{ name, level: 1 }] };
    const bounds = rolledBounds(rules, asked);
    const key = ABILITIES.map((a) => `${bounds[a].min}-${bounds[a].max}`)
      .sort()
      .join();
    const chances =
      known.get(key) ?? methods.map((method) => chanceWithin(rules, method, asked, bounds));
    known.set(key, chances);
    return { class: one.id, chances };
  });
  return { methods, rows };
}

/** The methods that the rules allow. One that they cannot hold is refused. */
export function offeredMethods(rules: Rules): Method[] {
  return allowedMethods(rules).map(({ id }) => findMethod(rules, id));
}

/** The throws that can be arranged within the bounds. A drawn one is the total of each roll. */
export function fittingThrows(method: RollsMethod | PoolMethod, bounds: Scores<Range>): Ways {
  return method.kind === "pool" ? fittingPools(method, bounds) : fittingSets(method, bounds);
}

const throwCounts = new WeakMap<Method, bigint>();

/** The number of equally likely throws that stand. */
export function standingThrows(method: RollsMethod | PoolMethod): bigint {
  if (method.kind === "pool") return BigInt(method.sides) ** BigInt(method.dice);
  let count = throwCounts.get(method);
  if (count === undefined) {
    const open = eachAbility(() => ANY_SCORE);
    count = method.reroll
      ? fittingSets(method, open).count
      : oneRoll(method).denominator ** BigInt(method.rolls);
    throwCounts.set(method, count);
  }
  return count;
}

function chanceWithin(
  rules: Rules,
  method: Method,
  request: Request,
  bounds: Scores<Range>,
): Chance {
  return method.kind === "rolls" || method.kind === "pool"
    ? { ways: fittingThrows(method, bounds).count, outOf: standingThrows(method) }
    : chanceWithoutDice(rules, method, request, bounds);
}

function chanceWithoutDice(
  rules: Rules,
  method: Method,
  request: Request,
  bounds: Scores<Range>,
): Chance {
  const set = rollSet(method, "");
  const scores = chosenScores(rules, set, arrange(rules, set, request));
  const fit = ABILITIES.every((a) => scores[a] >= bounds[a].min && scores[a] <= bounds[a].max);
  return chanceOf(Number(fit), 1);
}

function openClasses(rules: Rules, request: Request): string[] {
  const race = raceOf(rules, request);
  return [...rules.classes.values()].filter((one) => allowsClass(race, one)).map(({ id }) => id);
}
