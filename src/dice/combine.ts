import { bitLength } from "./chance.ts";
import { type Operation, operate } from "./notation.ts";
import type { Range } from "./roll.ts";
import {
  addWeight,
  certain,
  type Distribution,
  fromDense,
  fromTally,
  highestOf,
  lowestOf,
  negated,
  pack,
  unpack,
} from "./weights.ts";

type Operator = Operation["operator"];

/** A table by outcome pays while it has at most this many places for each pair of outcomes. */
const DENSE_PLACES = 8;

/** A sum or difference, by one multiplication of packed polynomials. */
export function combinedPacked(
  operator: Operator,
  left: Distribution,
  right: Distribution,
): Distribution {
  const other = operator === "-" ? negated(right) : right;
  const denominator = left.denominator * right.denominator;
  const digits = bitLength(denominator) / 4;
  const product = pack(left, digits) * pack(other, digits);
  return unpack(product, digits, lowestOf(left) + lowestOf(other), denominator);
}

/** Any operation whose results lie in a range, a pair of outcomes at a time. */
export function combinedByPairs(
  operator: Operator,
  left: Distribution,
  right: Distribution,
  { min: lowest, max: highest }: Range,
): Distribution {
  if (right.denominator === 1n) return moved(left, (a) => operate(operator, a, lowestOf(right)));
  if (left.denominator === 1n) return moved(right, (b) => operate(operator, lowestOf(left), b));
  const denominator = left.denominator * right.denominator;
  if (highest - lowest > DENSE_PLACES * left.outcomes.length * right.outcomes.length) {
    const tally = new Map<number, bigint>();
    eachPair(operator, left, right, (outcome, weight) => addWeight(tally, outcome, weight));
    return fromTally(tally);
  }
  const dense = new Array<bigint | undefined>(highest - lowest + 1);
  eachPair(operator, left, right, (outcome, weight) => {
    const earlier = dense[outcome - lowest];
    dense[outcome - lowest] = earlier === undefined ? weight : earlier + weight;
  });
  return fromDense(lowest, dense, denominator);
}

function eachPair(
  operator: Operator,
  left: Distribution,
  right: Distribution,
  visit: (outcome: number, weight: bigint) => void,
): void {
  for (let first = 0; first < left.outcomes.length; first++) {
    const outcome = left.outcomes[first] as number;
    const weight = left.weights[first] as bigint;
    for (let second = 0; second < right.outcomes.length; second++) {
      const result = operate(operator, outcome, right.outcomes[second] as number);
      visit(result, weight * (right.weights[second] as bigint));
    }
  }
}

/** An operation with a constant keeps the weights, in their order or its reverse. */
function moved(source: Distribution, move: (outcome: number) => number): Distribution {
  const [first, last] = [move(lowestOf(source)), move(highestOf(source))];
  if (first === last) return certain(first);
  const outcomes = source.outcomes.map(move);
  return first < last
    ? { ...source, outcomes }
    : { ...source, outcomes: outcomes.reverse(), weights: source.weights.toReversed() };
}
