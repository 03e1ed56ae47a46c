import { describe, expect, it } from "vitest";
import { everyThrow, expectFit, tally } from "../../test/support/fit.ts";
import { nthSeed, seeded, seedFrom } from "./random.ts";

const faces = (random, sides, count) => Array.from({ length: count }, () => random.die(sides));

// Worked out apart from the product, from SHA-256 and xoroshiro128+. Saved characters depend on them.
describe("the stream never changes", () => {
  it.each([
    [
      "moon",
      undefined,
      6,
      [2, 1, 4, 3, 3, 1, 5, 2, 4, 5, 5, 5, 5, 5, 2, 2, 4, 1, 5, 1, 6, 6, 2, 1],
    ],
    ["", undefined, 20, [5, 17, 5, 10, 5, 11]],
    ["Zo\u00eb 🎲", undefined, 100, [46, 35, 60, 35]],
    ["Zoe\u0308 🎲", undefined, 100, [46, 35, 60, 35]],
    ["moon", "percentile str", 100, [80]],
    ["moon", "hit die fighter 1", 10, [4]],
  ])("%j, for %s", (seed, purpose, sides, expected) => {
    expect(faces(seeded(seed, purpose), sides, expected.length)).toEqual(expected);
  });

  it("for large numbers", () => {
    expect(seeded("moon").below(10n ** 15n)).toBe(942921427546406n);
  });
});

it.each([
  ["numbers", String],
  ["a run", (index) => nthSeed("moon", index)],
])("neighbouring seeds are unrelated: %s", (_, seedAt) => {
  const openings = Array.from({ length: 20_000 }, (_, index) => faces(seeded(seedAt(index)), 6, 3));
  expectFit(openings.map(String), tally(everyThrow(3, 6).map(String)));
  const pairs = openings.slice(1).map(([first], index) => String([openings[index][0], first]));
  expectFit(pairs, tally(everyThrow(2, 6).map(String)));
});

it("is unbiased where a bare remainder would favour the lowest third", () => {
  const random = seeded("thirds");
  const thirds = Array.from({ length: 6000 }, () => Number(random.below(3n * 2n ** 30n) >> 30n));
  expectFit(thirds, tally([0, 1, 2]));
  expectFit(
    faces(random, 3 * 2 ** 30, 6000).map((face) => Math.floor((face - 1) / 2 ** 30)),
    tally([0, 1, 2]),
  );
});

it("makes a seed that can be read out", () => {
  expect(seedFrom(Uint8Array.of(0x3f, 0xa9, 7, 0xc2, 0xbe, 0x41, 9))).toBe("3fa9-07c2-be41");
});
