import { expect } from "vitest";

/** Every list of `length` items, in every order. */
export function* sequences(items, length) {
  if (length === 0) yield [];
  else
    for (const rest of sequences(items, length - 1))
      for (const item of items) yield [...rest, item];
}

/** The numbers from `first` to `last`. */
export function run(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Sums `[key, weight]` pairs by key. */
export function tallied(pairs) {
  const tally = new Map();
  for (const [key, weight] of pairs) tally.set(key, (tally.get(key) ?? 0n) + weight);
  return tally;
}

export function totalWeight(tally) {
  return [...tally.values()].reduce((sum, weight) => sum + weight, 0n);
}

/** A distribution has exactly the chances of a tally, whatever their denominators. */
export function expectChances({ outcomes, weights, denominator }, tally) {
  expect(outcomes).toEqual([...tally.keys()].sort((a, b) => a - b));
  const total = totalWeight(tally);
  expect(weights.map((weight) => weight * total)).toEqual(
    outcomes.map((outcome) => tally.get(outcome) * denominator),
  );
}

/**
 * A sample fits the weights of a tally: nothing impossible was drawn, and Pearson's statistic is
 * within five of its standard deviations. Keys expected fewer than five times count as one.
 */
export function expectFit(sample, tally) {
  const seen = tallied(sample.map((key) => [key, 1n]));
  expect([...seen.keys()].filter((key) => !tally.has(key))).toEqual([]);
  const total = Number(totalWeight(tally));
  const rare = { expected: 0, found: 0 };
  const cells = [];
  for (const [key, weight] of tally) {
    const cell = {
      expected: (sample.length * Number(weight)) / total,
      found: Number(seen.get(key) ?? 0),
    };
    if (cell.expected >= 5) cells.push(cell);
    else for (const field of ["expected", "found"]) rare[field] += cell[field];
  }
  if (rare.expected >= 5) cells.push(rare);
  expect(cells.length).toBeGreaterThan(2);
  const pearson = cells.reduce(
    (sum, cell) => sum + (cell.found - cell.expected) ** 2 / cell.expected,
    0,
  );
  expect(pearson).toBeLessThan(cells.length + 5 * Math.sqrt(2 * cells.length));
}
