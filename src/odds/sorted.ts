import { afford } from "../dice/cost.ts";
import type { Random } from "../dice/random.ts";
import { chanceBetween } from "../dice/statistics.ts";
import { binomials, type Distribution } from "../dice/weights.ts";
import { addWays, type Draw, drawTicket, START, type Ways, waysAt } from "./ways.ts";

/** What a branch costs, its memory included. */
export const BRANCH_STEPS = 2000;

/** Reads like rolls from the highest down, and keeps what matters of them in one whole number. */
export interface Reading {
  readonly rolls: number;
  /** Those past this many are not read. */
  readonly read: number;
  /** Falling. Outcomes from each floor up to the one before it are all read as that floor. */
  readonly floors: readonly number[];
  /** The state, from 0, after the roll of this rank (0 is the highest); undefined rules the throw out. */
  readonly next: (state: number, outcome: number, rank: number) => number | undefined;
  /** Where any rolls from this band down would end in one known state: that state. */
  readonly settled?: ((state: number, outcome: number) => number | undefined) | undefined;
}

/** Refuses a reading that would be too long. `states` is about how many there are at one rank. */
export function affordReading(subject: string, reading: Reading, states: number): void {
  const { floors, rolls, read } = reading;
  afford(subject, (BRANCH_STEPS * floors.length * states * read * rolls) / 2);
}

/** The throws that end in each state. A drawn one lists its rolls in no fair order: shuffle it. */
export function readSorted(roll: Distribution, reading: Reading): Map<number, Ways> {
  const ends = new Map<number, Ways>();
  const rows: bigint[][] = [];
  let open = new Map<number, Ways>().set(0, START);
  let index = roll.outcomes.length - 1;
  let below = roll.denominator;
  for (const floor of reading.floors) {
    const ceiling = roll.outcomes[index] as number;
    let weight = 0n;
    while (index >= 0 && (roll.outcomes[index] as number) >= floor) {
      weight += roll.weights[index--] as bigint;
    }
    if (weight === 0n) continue;
    below -= weight;
    const band = { roll, floor, ceiling, weight, below };
    const later = new Map<number, Ways>();
    open.forEach((from, key) => {
      const placed = ((key % reading.read) + reading.read) % reading.read;
      const state = (key - placed) / reading.read;
      const left = reading.rolls - placed;
      const end = reading.settled?.(state, floor);
      if (end === undefined) {
        rows[left] ??= binomials(left);
        readBand(reading, band, { from, state, placed, choices: rows[left] }, later, ends);
      } else {
        const draw: Draw = (random) =>
          drawBetween(roll, roll.outcomes[0] as number, ceiling, left, random);
        addWays(waysAt(ends, end), from, (weight + below) ** BigInt(left), draw);
      }
    });
    open = later;
  }
  return ends;
}

/** Some neighbouring outcomes of a roll, with their weight and that of all below them. */
interface Band {
  readonly roll: Distribution;
  readonly floor: number;
  readonly ceiling: number;
  readonly weight: bigint;
  readonly below: bigint;
}

/** The throws with `placed` rolls above a band that leave the reading in one state. */
interface Begun {
  readonly from: Ways;
  readonly state: number;
  readonly placed: number;
  /** The ways to choose each number of the rolls that are left. */
  readonly choices: readonly bigint[];
}

/** Continues some throws with each number of rolls that could fall in a band. */
function readBand(
  { rolls, read, next }: Reading,
  { roll, floor, ceiling, weight, below }: Band,
  begun: Begun,
  later: Map<number, Ways>,
  ends: Map<number, Ways>,
): void {
  const { from, placed, choices } = begun;
  let state: number | undefined = begun.state;
  let power = 1n;
  for (let rank = placed; rank <= rolls && state !== undefined; rank++) {
    const count = rank - placed;
    const ways = (choices[count] as bigint) * power;
    const inside: Draw = (random) => drawBetween(roll, floor, ceiling, count, random);
    if (rank < read) {
      if (below > 0n) addWays(waysAt(later, state * read + rank), from, ways, inside);
      state = next(state, floor, rank);
    } else if (below > 0n || rank === rolls) {
      addWays(waysAt(ends, state), from, ways * below ** BigInt(rolls - rank), (random) => [
        ...inside(random),
        ...drawBetween(roll, roll.outcomes[0] as number, floor - 1, rolls - rank, random),
      ]);
    }
    power *= weight;
  }
}

/** Rolls, given that each falls from `lowest` to `highest`. */
function drawBetween(
  roll: Distribution,
  lowest: number,
  highest: number,
  count: number,
  random: Random,
): number[] {
  if (count === 0 || lowest === highest) return new Array<number>(count).fill(lowest);
  const { ways } = chanceBetween(roll, lowest, highest);
  const first = roll.outcomes.findIndex((outcome) => outcome >= lowest);
  return Array.from({ length: count }, () => {
    let ticket = BigInt(drawTicket(ways, random));
    let index = first;
    while (ticket >= (roll.weights[index] as bigint)) ticket -= roll.weights[index++] as bigint;
    return roll.outcomes[index] as number;
  });
}
