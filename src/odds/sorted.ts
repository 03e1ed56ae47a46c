import { afford } from "../dice/cost.ts";
import type { Random } from "../dice/random.ts";
import { binomials, type Distribution } from "../dice/weights.ts";
import { addWays, drawTicket, START, type Ways, waysAt } from "./ways.ts";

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
  const { floors, read } = reading;
  afford(subject, (BRANCH_STEPS * floors.length * states * read * (read + 1)) / 2);
}

/** Some neighbouring outcomes of a roll, from the one at index `top` down to that at `bottom`. */
interface Band {
  readonly roll: Distribution;
  readonly floor: number;
  readonly top: number;
  readonly bottom: number;
  readonly weight: bigint;
  /** The weight of all the outcomes below it. */
  readonly below: bigint;
  /** The throws that are still being read after this band, by state and by rolls read. */
  readonly open: Map<number, Ways>;
}

/** The throws that end in each state. A drawn one lists its rolls in no fair order: shuffle it. */
export function readSorted(roll: Distribution, reading: Reading): Map<number, Ways> {
  const ends = new Map<number, Ways>();
  let open = new Map<number, Ways>().set(0, START);
  let bottom = roll.outcomes.length;
  let below = roll.denominator;
  reading.floors.forEach((floor) => {
    const top = bottom - 1;
    let weight = 0n;
    while (bottom > 0 && (roll.outcomes[bottom - 1] as number) >= floor) {
      weight += roll.weights[--bottom] as bigint;
    }
    if (weight === 0n) return;
    below -= weight;
    const band = { roll, floor, top, bottom, weight, below, open: new Map() };
    open.forEach((from, key) => {
      readBand(reading, band, from, key, ends);
    });
    open = band.open;
  });
  return ends;
}

/** Continues some throws with each number of rolls that could fall in a band. */
function readBand(
  reading: Reading,
  band: Band,
  from: Ways,
  key: number,
  ends: Map<number, Ways>,
): void {
  const { read } = reading;
  const { floor, weight, below } = band;
  const placed = ((key % read) + read) % read;
  const left = reading.rolls - placed;
  let state: number | undefined = (key - placed) / read;
  let rest = (weight + below) ** BigInt(left);
  let ways = 1n;
  for (let count = 0; state !== undefined; count++) {
    const rank = placed + count;
    const end = rank === read ? state : reading.settled?.(state, floor);
    if (end !== undefined) {
      addWays(waysAt(ends, end), from, rest, (random) => drawRest(band, count, left, rest, random));
      return;
    }
    if (below > 0n) {
      addWays(waysAt(band.open, state * read + rank), from, ways, (random) =>
        drawAmong(band.roll, band.top, weight, count, random),
      );
      rest -= ways * below ** BigInt(left - count);
      ways = (ways * weight * BigInt(left - count)) / BigInt(count + 1);
    }
    state = reading.next(state, floor, rank);
  }
}

/** The last `left` rolls, none above a band and at least `fewest` in it. There are `ways` such. */
function drawRest(
  band: Band,
  fewest: number,
  left: number,
  ways: bigint,
  random: Random,
): number[] {
  const { roll, top, bottom, weight, below } = band;
  const choices = binomials(left);
  let ticket = BigInt(drawTicket(ways, random));
  let count = fewest;
  for (; count < left; count++) {
    ticket -= (choices[count] as bigint) * weight ** BigInt(count) * below ** BigInt(left - count);
    if (ticket < 0n) break;
  }
  const inside = drawAmong(roll, top, weight, count, random);
  return inside.concat(drawAmong(roll, bottom - 1, below, left - count, random));
}

/** Rolls among the outcomes, from index `top` down, that make up `weight`. */
function drawAmong(
  roll: Distribution,
  top: number,
  weight: bigint,
  count: number,
  random: Random,
): number[] {
  const drawn: number[] = [];
  while (drawn.length < count) {
    let ticket = weight === roll.weights[top] ? 0n : BigInt(drawTicket(weight, random));
    let index = top;
    while (ticket >= (roll.weights[index] as bigint)) ticket -= roll.weights[index--] as bigint;
    drawn.push(roll.outcomes[index] as number);
  }
  return drawn;
}
