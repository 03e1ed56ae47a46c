import { describe, expect, test } from "vitest";
import { under } from "../../../test/support/sheets.ts";

const plain = under(["2e"]);
const banded = under(["2e"], { strengthSteps: "bands" });

const points = (amount, type = "untyped", name = `${type} ${amount}`) => ({
  name,
  ability: "str",
  type,
  amount,
});
const item = (score, percentile) => ({
  name: `Item ${score}`,
  ability: "str",
  set: { score, percentile },
});

function facts(written, effects, more) {
  const [str, percentile] = written.split("/").map(Number);
  return [
    { str },
    { percentile: percentile === 0 ? 100 : percentile, class: "fighter", effects, ...more },
  ];
}

const strength = (...who) => plain.stat("str", ...facts(...who));

describe("plain points", () => {
  test.each([
    ["18/76", [points(1, "damage")], "17"],
    ["18/76", [points(1)], "19"],
    ["18/76", [points(1), points(1, "drain")], "18/76"],
    ["17", [points(1)], "18"],
    ["24", [points(4)], "25"],
    ["3", [points(9, "damage")], "0"],
    ["12", [points(2, "enhancement"), points(4, "enhancement")], "16"],
  ])("%s with %j is %s", (written, effects, expected) => {
    expect(strength(written, effects)).toBe(expected);
  });

  test("a percentile holds for an 18 gained for good, not for a while", () => {
    expect(strength("17/40", [points(1, "permanent")])).toBe("18/40");
    expect(strength("17/40", [points(1)])).toBe("18");
    expect(plain.notes(...facts("17", [points(1, "permanent")]))).toContain("d100 is due");
    expect(plain.notes(...facts("17", [points(1)]))).toBe("");
  });

  test("rows below 3 are read, and 0 is a state", () => {
    expect(plain.values(...facts("5", [points(3, "drain")]))).toMatchObject({
      "str.hit": -3,
      "str.damage": -2,
    });
    expect(plain.values(...facts("5", [points(5, "drain")]))).toMatchObject({
      "str.hit": null,
      "str.state": "helpless",
    });
  });

  test.each([
    ["18/76", -1, "18/75"],
    ["18/20", -1, "18"],
    ["18/00", 1, "19"],
    ["17", 2, "18/50"],
    ["19", -2, "18/99"],
  ])("band by band, %s and %i is %s", (written, amount, expected) => {
    expect(banded.stat("str", ...facts(written, [points(amount)]))).toBe(expected);
  });
});

describe("the strength spell", () => {
  test.each([
    ["16", 5, {}, "18/30"],
    ["16", 2, {}, "18"],
    ["18/75", 4, {}, "18/00"],
    ["19", 4, {}, "19"],
    ["16", 5, { class: "cleric" }, "18"],
    ["16", 5, { race: "halfling" }, "18"],
  ])("on %s with a roll of %i and %o gives %s", (written, roll, more, expected) => {
    expect(strength(written, [points(roll, "strength-spell")], more)).toBe(expected);
  });

  test("does not add to other magic", () => {
    expect(strength("10", [points(3, "strength-spell"), points(2)])).toBe("13");
    expect(strength("10", [points(3, "strength-spell"), points(4)])).toBe("14");
  });
});

test.each([
  ["16", 9, "16"],
  ["16", 10, "17"],
  ["18", 3, "18/30"],
  ["18", 10, "18/00"],
  ["18", 11, "19"],
])("%s after %i wishes is %s", (written, wishes, expected) => {
  expect(strength(written, Array(wishes).fill(points(1, "wish")))).toBe(expected);
});

test("an item's score replaces the wearer's and all bonuses, until the wearer's own is gone", () => {
  const worn = [item(18, 100), item(21), points(2)];
  expect(strength("12", worn)).toBe("21");
  expect(strength("12", [item(18, 100)])).toBe("18/00");
  expect(strength("12", [...worn, points(11, "drain")])).toBe("21");
  expect(strength("12", [...worn, points(12, "drain")])).toBe("0");
  expect(strength("12", [...worn, points(2, "penalty")])).toBe("19");
  const losers = plain
    .sheetOf(...facts("12", worn))
    .why.str.filter(({ kind }) => kind === "outranked");
  expect(losers).toHaveLength(2);
});

test("wishes that move no score are counted in a note", () => {
  expect(plain.notes(...facts("16", [points(3, "wish")]))).toContain("Strength 3 tenths");
  expect(plain.notes(...facts("16", [points(10, "wish")]))).toBe("");
});

describe("typed scores and the years before them", () => {
  const younger = (written, scoredAtAge, age, more) =>
    strength(written, undefined, { scoredAtAge, age, ...more });

  test("every stage is undone", () => {
    const scores = (age) => plain.sheetOf({}, { scoredAtAge: 90, age }).scores;
    expect(scores(60)).toEqual({ str: 11, dex: 11, con: 11, int: 9, wis: 9, cha: 10 });
    expect(scores(20)).toEqual({ str: 14, dex: 13, con: 13, int: 8, wis: 7, cha: 10 });
  });

  test.each([
    ["18/38", 50, 30, "18/76"],
    ["18/60", 50, 30, "18/00"],
    ["17", 65, 50, "18"],
    ["17", 65, 30, "18"],
    ["16", 95, 30, "18"],
    ["14", 65, 30, "17"],
  ])("a warrior's %s at %i is, at %i, %s", (written, from, to, expected) => {
    expect(younger(written, from, to)).toBe(expected);
  });

  test.each([
    ["18/38", 50],
    ["17", 65],
  ])("%s at %i lies within a human's range", (written, age) => {
    expect(plain.notes(...facts(written, undefined, { race: "human", age }))).toBe("");
  });
});
