import { expect, test } from "vitest";
import { under } from "../../../test/support/sheets.ts";

const { values } = under(["2e"]);

const dice = (name, rolls, from = 1) =>
  rolls.map((roll, index) => ({ class: name, level: from + index, roll }));

test.each([
  [undefined, 18, 2, 2],
  ["mage 1", 18, 2, 2],
  ["fighter 10", 18, 4, 36],
  ["thief 12", 16, 2, 20],
  ["cleric 12", 3, -2, -18],
  ["fighter 1/mage 1", 17, 3, 3],
  ["fighter 4/thief 5", 17, 3, 13],
  ["fighter 5 then thief 3", 18, 2, 20],
  ["fighter 5 then thief 7", 18, 2, 24],
])("%s with Con %i has %i a die and %i in all", (name, con, rate, total) => {
  expect(values({ con }, { class: name })).toMatchObject({
    "con.hitPoints": rate,
    "con.hitPointsTotal": total,
    hitPoints: null,
  });
});

test.each([
  ["each die with its bonus", 17, "fighter 3", dice("fighter", [10, 1, 4]), 24],
  ["a least of 1 a die", 3, "mage 3", dice("mage", [1, 2, 4]), 4],
  ["the lowest roll", 21, "mage 3", dice("mage", [1, 2, 4]), 16],
  ["fixed points past the last die", 15, "fighter 11", dice("fighter", Array(9).fill(5)), 60],
  [
    "the book's three first dice",
    10,
    "fighter/thief/mage",
    [...dice("fighter", [6]), ...dice("thief", [5]), ...dice("mage", [2])],
    4,
  ],
  [
    "shares that carry",
    17,
    "fighter 2/mage 2",
    [...dice("fighter", [8, 7]), ...dice("mage", [3, 1])],
    15,
  ],
  [
    "a second class above the first",
    17,
    "fighter 2 then thief 3",
    [...dice("fighter", [8, 7]), ...dice("thief", [4], 3)],
    27,
  ],
])("hit points count %s", (_, con, name, hitDice, total) => {
  expect(values({ con }, { class: name, hitDice }).hitPoints).toBe(total);
});

test("a given total follows Constitution and later levels", () => {
  const given = { hitPoints: { total: 60, con: 16 } };
  expect(values({ con: 16 }, { ...given, class: "fighter 8" }).hitPoints).toBe(60);
  expect(values({ con: 18 }, { ...given, class: "fighter 8" }).hitPoints).toBe(76);
  const later = { ...given, class: "fighter 10", hitDice: dice("fighter", [5, 0], 9) };
  expect(values({ con: 16 }, later).hitPoints).toBe(70);
});

test("with subabilities, hit points read Fitness", () => {
  const facts = {
    class: "fighter 2",
    subabilities: { fitness: { score: 18 } },
    hitDice: dice("fighter", [5, 5]),
  };
  expect(under(["skills-powers"]).values({ con: 16 }, facts).hitPoints).toBe(18);
});
