import { expect, test } from "vitest";
import { chanceOf } from "../dice/chance.ts";
import { formatChance } from "./chance.ts";

test.each([
  [0, 20, "0%"],
  [20, 20, "100%"],
  [13, 20, "65%"],
  [1, 8, "12.5%"],
  [1, 3, "33.33%"],
  [900_001, 1_000_000, "90.00%"],
  [1, 100, "1%"],
  [35, 26_244, "0.13% (1 in 750)"],
  [1, 1_000_000_000, "<0.01% (1 in 1,000,000,000)"],
  [999_999, 1_000_000, ">99.99%"],
  [1, 20n ** 100n, "<0.01% (1 in 1.3e130)"],
  [1, 10n ** 400n - 1n, "<0.01% (1 in 1.0e400)"],
])("%s in %s reads %s", (ways, outOf, text) => {
  expect(formatChance(chanceOf(ways, outOf))).toBe(text);
});
