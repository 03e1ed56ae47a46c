import { type Distribution, fromDense, highestOf, lowestOf } from "./weights.ts";

/**
 * The sum of `count` like dice: the coefficients of A = P^count, where P is the die's polynomial.
 * Q = P(1 - x) has a term only where the weight changes, and A'Q(1 - x) = count A(Q'(1 - x) + Q)
 * then gives each coefficient from a few before it, however many sides the die has.
 */
export function sumOfDice(die: Distribution, count: number): Distribution {
  if (count === 1) return die;
  const terms = recurrence(die, BigInt(count));
  const first = die.weights[0] as bigint;
  const last = count * (highestOf(die) - lowestOf(die));
  const computed = isSymmetric(die) ? Math.floor(last / 2) : last;
  const dense = [first ** BigInt(count)];
  let divisor = 0n;
  for (let index = 1; index <= computed; index++) {
    let total = 0n;
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] as Term;
      if (term.lag > index) break;
      term.factor -= term.fall;
      total += term.factor * (dense[index - term.lag] as bigint);
    }
    divisor += first;
    dense.push(total / divisor);
  }
  for (let index = computed + 1; index <= last; index++) dense.push(dense[last - index] as bigint);
  return fromDense(count * lowestOf(die), dense, die.denominator ** BigInt(count));
}

/** An earlier coefficient that counts: how far back it is, and its factor, which falls at each step. */
interface Term {
  readonly lag: number;
  factor: bigint;
  readonly fall: bigint;
}

function recurrence(die: Distribution, count: bigint): Term[] {
  const terms: Term[] = [];
  const lowest = lowestOf(die);
  const span = highestOf(die) - lowest + 1;
  let previous = die.weights[0] as bigint;
  let before = previous;
  for (let lag = 1, index = 1; lag <= span + 1; lag++) {
    const weight = die.outcomes[index] === lowest + lag ? (die.weights[index++] as bigint) : 0n;
    if (weight === previous && before === 0n) continue;
    const change = weight - previous;
    const fall = change - before;
    terms.push({ lag, factor: count * (BigInt(lag) * fall + 2n * before) + fall, fall });
    previous = weight;
    before = change;
  }
  return terms;
}

function isSymmetric(die: Distribution): boolean {
  const ends = lowestOf(die) + highestOf(die);
  return die.outcomes.every(
    (outcome, index) =>
      outcome + (die.outcomes.at(-1 - index) as number) === ends &&
      die.weights[index] === die.weights.at(-1 - index),
  );
}
