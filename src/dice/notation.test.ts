import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../core/problem.ts";
import { formatNotation, parseNotation } from "./notation.ts";
import { seeded } from "./random.ts";
import { rangeOf, roll } from "./roll.ts";

describe("reading notation", () => {
  test.each([
    ["3d6", "3d6"],
    ["d6", "1d6"],
    ["D%", "1d100"],
    [" 4 D 6  D L 1 ", "4d6dl1"],
    ["4d6dl", "4d6dl1"],
    ["4d6kh3", "4d6dl1"],
    ["4d6k3", "4d6dl1"],
    ["4d6dl1r1", "4d6r1dl1"],
    ["4d6 RO2 ro1 ro1", "4d6ro1ro2"],
    ["10d10kl3", "10d10kl3"],
    ["5d6dl1dh1", "5d6dl1dh1"],
    ["5d6kh4kl3", "5d6dl1dh1"],
    ["3d6kh3", "3d6"],
    ["1+2*d4", "1+2*1d4"],
    ["(1+2)*d4", "(1+2)*1d4"],
    ["20-(d4-1)", "20-(1d4-1)"],
    ["((d4))", "1d4"],
    ["-d4*2+9", "-1d4*2+9"],
    ["2*(-d4)", "2*(-1d4)"],
    ["5d4 × 10 − 1", "5d4*10-1"],
  ])("%s is %s", (typed, written) => {
    expect(formatNotation(parseNotation(typed))).toBe(written);
  });

  test.each([
    ["2+3*4", 14],
    ["(2+3)*4", 20],
    ["10-3-2", 5],
    ["-2*3+1", -5],
  ])("%s comes to %i", (text, total) => {
    expect(roll(parseNotation(text), seeded("")).total).toBe(total);
  });

  test.each([
    ["", "ends too soon"],
    ["3d", "ends too soon"],
    ["3d6+", "ends too soon"],
    ["(3d6", "ends too soon"],
    ["3d6)", '")" is out of place'],
    ["3d6 4", '"4" is out of place'],
    ["4d6d1", "which dice are dropped"],
    ["4d6 drop lowest", 'Write "4d6dl1" to drop the lowest die'],
    ["3d6x10", 'To multiply, write "*"'],
    ["1.5d6", '".5d6" is out of place'],
    ["0d6", "throws no dice"],
    ["3d0", "1 to 1,000,000 sides"],
    ["d1000001", "1 to 1,000,000 sides"],
    ["99999999d6", "more than 10,000 dice"],
    ["6000d6+6000d6", "more than 10,000 dice"],
    ["3d6kh4", "keeps more than its 3 dice"],
    ["3d6dl3", "keeps no dice"],
    ["3d6dl2dh1", "keeps no dice"],
    ["3d6r", "which face"],
    ["3d6r7", "a face that a d6 lacks"],
    ["d2r1r2", "can never end"],
    ["d1r1", "can never end"],
    ["99999999*99999999*d6", "the limit for a result"],
    [`0*${"9".repeat(400)}`, "the limit for a result"],
    [`${"(".repeat(21)}1${")".repeat(21)}`, "more than 20 deep"],
    ["1+".repeat(300), "at most 500 characters"],
  ])("%s is refused", (text, cause) => {
    expect(() => parseNotation(text)).toThrow(InputError);
    expect(() => parseNotation(text)).toThrow(cause);
  });
});

test("any text is refused, or else is written back as it was read and rolls within its range", () => {
  const pieces = "d d6 2d4 4d6 % 0 1 2 3 99999 + - * ( ) kh kl dh dl r ro r1 K".split(" ");
  const texts = fc.oneof(
    { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
    { weight: 9, arbitrary: fc.string({ unit: fc.constantFrom(...pieces, " "), maxLength: 7 }) },
  );
  let read = 0;
  const check = (text) => {
    let notation: unknown;
    try {
      notation = parseNotation(text);
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    read++;
    expect(parseNotation(formatNotation(notation))).toEqual(notation);
    const { total } = roll(notation, seeded(text));
    expect(total).toBeGreaterThanOrEqual(rangeOf(notation).min);
    expect(total).toBeLessThanOrEqual(rangeOf(notation).max);
  };
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 10_000 });
  expect(read).toBeGreaterThan(300);
});
