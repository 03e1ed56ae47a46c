import { type Distribution, fromDense, highestOf, lowestOf } from "./weights.ts";

/**
 * The sum of `count` like dice: the coefficients of A = P^count, where P is the die's polynomial.
 * Q = P(1 - x) has a term only where the weight changes, and A'Q(1 - x) = count A(Q'(1 - x) + Q)
 * then gives each coefficient from a few before it, however many sides the die has.
 */
export function sumOfDice(die: Distribution, count: number): Distribution {
  if (count === 1) return die;
  const { lags, starts, slopes } = recurrence(die, BigInt(count));
  const first = die.weights[0] as bigint;
  const last = count * (highestOf(die) - lowestOf(die));
  const computed = isSymmetric(die) ? Math.floor(last / 2) : last;
  const dense = [first ** BigInt(count)];
  let divisor = 0n;
  for (let index = 1; index <= computed; index++) {
    let total = 0n;
    for (let term = 0; term < lags.length && (lags[term] as number) <= index; term++) {
      const factor = (starts[term] as bigint) - (slopes[term] as bigint);
      starts[term] = factor;
      total += factor * (dense[index - (lags[term] as number)] as bigint);
    }
    divisor += first;
    dense.push(total / divisor);
  }
  for (let index = computed + 1; index <= last; index++) dense.push(dense[last - index] as bigint);
  return fromDense(count * lowestOf(die), dense, die.denominator ** BigInt(count));
}

/** Each earlier coefficient that counts: how far back it is, and its factor, which falls by `slope` at each step. */
function recurrence(
  die: Distribution,
  count: bigint,
): { lags: number[]; starts: bigint[]; slopes: bigint[] } {
  const changes = changesOfWeight(die);
  const lags = [...new Set([...changes.keys()].flatMap((place) => [place, place + 1]))].slice(1);
  const starts: bigint[] = [];
  const slopes: bigint[] = [];
  for (const lag of lags) {
    const here = changes.get(lag) ?? 0n;
    const before = changes.get(lag - 1) ?? 0n;
    slopes.push(here - before);
    starts.push(count * (BigInt(lag) * (here - before) + 2n * before) + here - before);
  }
  return { lags, starts, slopes };
}

/** The terms of Q, by rising power. */
function changesOfWeight({ outcomes, weights }: Distribution): Map<number, bigint> {
  const changes = new Map<number, bigint>();
  let previous = 0n;
  for (let index = 0; index < outcomes.length; index++) {
    const place = (outcomes[index] as number) - (outcomes[0] as number);
    const weight = weights[index] as bigint;
    if (weight !== previous) changes.set(place, weight - previous);
    previous = outcomes[index + 1] === (outcomes[index] as number) + 1 ? weight : 0n;
    if (previous === 0n) changes.set(place + 1, -weight);
  }
  return changes;
}

function isSymmetric(die: Distribution): boolean {
  const ends = lowestOf(die) + highestOf(die);
  return die.outcomes.every(
    (outcome, index) =>
      outcome + (die.outcomes.at(-1 - index) as number) === ends &&
      die.weights[index] === die.weights.at(-1 - index),
  );
}
