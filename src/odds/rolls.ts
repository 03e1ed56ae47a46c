import { ABILITIES, type Scores } from "../core/ability.ts";
import type { RollsMethod } from "../core/method.ts";
import { abilityModifier } from "../core/modifier.ts";
import { afford } from "../dice/cost.ts";
import { distribution } from "../dice/distribution.ts";
import type { Range } from "../dice/roll.ts";
import { chanceBetween } from "../dice/statistics.ts";
import { type Distribution, highestOf, lowestOf } from "../dice/weights.ts";
import { affordReading, BRANCH_STEPS, type Reading, readSorted } from "./sorted.ts";
import {
  addWays,
  drawFrom,
  drawnLater,
  noWays,
  START,
  shuffled,
  type Ways,
  waysAt,
} from "./ways.ts";

type Reroll = NonNullable<RollsMethod["reroll"]>;

const SIX = ABILITIES.length;
const ALL_FILLED = 2 ** SIX - 1;

/** Methods share their dice. Users can type any number of notations, so only so many are kept. */
const recentRolls = new Map<string, Distribution>();
const MOST_RECENT = 32;

/** One roll of a method. */
export function oneRoll({ dice }: RollsMethod): Distribution {
  let roll = recentRolls.get(dice);
  if (!roll) {
    if (recentRolls.size === MOST_RECENT) recentRolls.clear();
    roll = distribution(dice);
    recentRolls.set(dice, roll);
  }
  return roll;
}

/**
 * The sets that stand under the reroll rule and can be arranged within the bounds. A drawn one is
 * its totals, in the order rolled.
 */
export function fittingSets(method: RollsMethod, bounds: Scores<Range>): Ways {
  const ranges = ABILITIES.map((ability) => bounds[ability]);
  if (method.assign === "free") return fittingFreely(method, ranges);
  if (method.reroll) return standingInOrder(method, method.reroll, ranges);
  const roll = oneRoll(method);
  const each = BigInt(method.rolls / SIX);
  const all = roll.denominator ** each;
  const count = ranges.reduce((ways, { min, max }) => {
    if (min <= lowestOf(roll) && max >= highestOf(roll)) return ways * all;
    return ways * (all - (roll.denominator - chanceBetween(roll, min, max).ways) ** each);
  }, 1n);
  return drawnLater(count, () => {
    const owns = ranges.map((range) => ownRolls(method, range, () => 0).get(0) as Ways);
    return (random) => owns.flatMap((own) => drawFrom(own, random));
  });
}

/** A reading of the six best rolls that also rules out the sets that a reroll rule throws out. */
export function standing(reading: Reading, roll: Distribution, reroll: Reroll): Reading {
  // The modifier total rides in the state's lowest digits, raised so that it is never negative.
  const floor = abilityModifier(lowestOf(roll));
  const totals = modifierTotals(roll);
  return {
    rolls: reading.rolls,
    read: SIX,
    floors: roll.outcomes.toReversed(),
    next: (state, score, rank) => {
      const before = ((state % totals) + totals) % totals;
      const total = before + abilityModifier(score) - floor;
      const inner = reading.next((state - before) / totals, score, rank);
      if (inner === undefined || (rank === 0 && score <= reroll.highest)) return undefined;
      if (rank < SIX - 1) return inner * totals + total;
      return total + SIX * floor > reroll.modifierTotal ? inner : undefined;
    },
  };
}

/** How many modifier totals six rolls can have. */
export function modifierTotals(roll: Distribution): number {
  return SIX * (abilityModifier(highestOf(roll)) - abilityModifier(lowestOf(roll))) + 1;
}

/**
 * Each roll, from the highest down, goes to the most demanding ability whose maximum it does not
 * pass. If that fails, so does every arrangement. The state has a bit for each ability filled.
 */
function fittingFreely(method: RollsMethod, ranges: Range[]): Ways {
  const roll = oneRoll(method);
  const lowest = lowestOf(roll);
  const highest = highestOf(roll);
  const floors = [lowest];
  ranges.sort((a, b) => b.min - a.min);
  ranges.forEach(({ min, max }) => {
    if (min > lowest) floors.push(min);
    if (max < highest) floors.push(max + 1);
  });
  const placing: Reading = {
    rolls: method.rolls,
    read: SIX,
    floors: floors.sort((a, b) => b - a),
    next: (filled, score) => {
      for (let slot = 0; slot < SIX; slot++) {
        const range = ranges[slot] as Range;
        if (filled & (1 << slot) || score > range.max) continue;
        return score < range.min ? undefined : filled | (1 << slot);
      }
      return undefined;
    },
    settled: (filled, score) => {
      for (let slot = 0; slot < SIX; slot++) {
        const range = ranges[slot] as Range;
        if (!(filled & (1 << slot)) && (range.min > lowest || range.max < score)) return undefined;
      }
      return ALL_FILLED;
    },
  };
  const reading = method.reroll ? standing(placing, roll, method.reroll) : placing;
  if (method.reroll) affordReading(method.name, reading, modifierTotals(roll));
  return inAnyOrder(readSorted(roll, reading).get(ALL_FILLED) ?? noWays());
}

/** The state is the modifier total, doubled, plus 1 once a score is high enough. */
function standingInOrder(method: RollsMethod, reroll: Reroll, ranges: readonly Range[]): Ways {
  const totals = modifierTotals(oneRoll(method));
  afford(method.name, totals * totals * BRANCH_STEPS);
  const worth = (best: number): number => 2 * abilityModifier(best) + Number(best > reroll.highest);
  let sets = new Map([[0, START]]);
  for (const range of ranges) {
    const later = new Map<number, Ways>();
    for (const [gain, own] of ownRolls(method, range, worth)) {
      for (const [state, from] of sets) {
        const to = waysAt(later, (state + (gain & ~1)) | (gain & 1));
        addWays(to, from, own.count, (random) => drawFrom(own, random));
      }
    }
    sets = later;
  }
  const stand = noWays();
  for (const [state, from] of sets) {
    if (state & 1 && state >> 1 > reroll.modifierTotal) addWays(stand, from, 1n, () => []);
  }
  return stand;
}

/** The rolls of one ability with at least one in its range, by what the best of them is worth. */
function ownRolls(
  method: RollsMethod,
  { min, max }: Range,
  worth: (best: number) => number,
): Map<number, Ways> {
  const roll = oneRoll(method);
  const rolls = method.rolls / SIX;
  const reading: Reading = {
    rolls,
    read: rolls,
    floors: roll.outcomes.toReversed(),
    next: (state, score, rank) =>
      (rank === 0 ? 2 * worth(score) : state) | Number(score >= min && score <= max),
  };
  affordReading(method.name, reading, method.reroll ? roll.outcomes.length : 2);
  const fitting = [...readSorted(roll, reading)].filter(([state]) => state & 1);
  return new Map(fitting.map(([state, ways]) => [state >> 1, inAnyOrder(ways)]));
}

function inAnyOrder(sorted: Ways): Ways {
  return drawnLater(sorted.count, () => (random) => shuffled(drawFrom(sorted, random), random));
}
