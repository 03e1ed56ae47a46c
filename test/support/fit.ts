import { expect } from "vitest";

const FEWEST_EXPECTED = 10;
/** A fair sample lies this many standard deviations out about once in 30,000 times. */
const DEVIATIONS = 4;

/** How often each value occurs. */
export function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Every way in which so many dice can fall. */
export function everyThrow(count, sides) {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  if (count === 0) return [[]];
  return everyThrow(count - 1, sides).flatMap((rest) => faces.map((face) => [...rest, face]));
}

/** Pearson's test of a sample against a map of weights, with the rare values pooled. */
export function expectFit(sample, weights) {
  const seen = tally(sample);
  expect([...seen.keys()].filter((value) => !weights.get(value))).toEqual([]);
  const whole = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  const cells = [];
  const rare = { seen: 0, expected: 0 };
  for (const [value, weight] of weights) {
    const cell = { seen: seen.get(value) ?? 0, expected: (weight / whole) * sample.length };
    if (cell.expected >= FEWEST_EXPECTED) cells.push(cell);
    else
      Object.assign(rare, { seen: rare.seen + cell.seen, expected: rare.expected + cell.expected });
  }
  if (rare.expected >= 1) cells.push(rare);
  const chi = cells.reduce(
    (sum, cell) => sum + (cell.seen - cell.expected) ** 2 / cell.expected,
    0,
  );
  // Wilson and Hilferty's cube root makes the statistic nearly normal.
  const variance = 2 / (9 * (cells.length - 1));
  const z = (Math.cbrt(chi / (cells.length - 1)) - (1 - variance)) / Math.sqrt(variance);
  expect(z).toBeLessThan(DEVIATIONS);
}
