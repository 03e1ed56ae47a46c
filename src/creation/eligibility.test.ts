import { expect, it } from "vitest";
import { hero } from "../../test/support/characters.ts";
import { reportEligibility } from "../report/eligibility.ts";
import { createRules } from "../rules/create.ts";
import { eligibility } from "./eligibility.ts";

const rules = createRules();
const met = (fits) => fits.filter(({ misses }) => misses.length === 0).map(({ id }) => id);
const gaps = (fits, id) =>
  fits
    .find((one) => one.id === id)
    .misses.map(({ ability, score, needs }) => [ability, needs - score]);

it("gives the classes, and by how much the rest are missed", () => {
  const result = eligibility(rules, hero({ str: 12, wis: 13, cha: 15, int: 8 }));
  expect(result.qualifies.toSorted()).toEqual(["cleric", "druid", "fighter", "thief"]);
  expect(gaps(result.classes, "paladin")).toEqual([["cha", 2]]);
  expect(gaps(result.races, "dwarf")).toEqual([["con", 1]]);
  expect(reportEligibility(rules, result).rows[0].missed.slice(0, 1)).toEqual([
    "mage (Int 1 short)",
  ]);
});

it("tests ranges before racial adjustments, and minimums after", () => {
  const rolled = eligibility(rules, hero({ str: 9, dex: 8 }, { race: "halfling", rolled: true }));
  expect(rolled.qualifies.toSorted()).toEqual(["cleric", "thief"]);
  expect(gaps(rolled.multiClasses, "fighter/thief")).toEqual([["str", 1]]);
  expect(rolled.closed).toContain("mage");
  const typed = eligibility(rules, hero({ dex: 19 }, { race: "elf" }));
  expect(met(typed.races)).toContain("elf");
  expect(met(typed.multiClasses).toSorted()).toEqual([
    "fighter/mage",
    "fighter/thief",
    "mage/thief",
  ]);
});

it("qualifies for nothing as a race whose range is missed", () => {
  const result = eligibility(rules, hero({ dex: 18, con: 12 }, { race: "dwarf", rolled: true }));
  expect(result.qualifies).toEqual([]);
  expect(gaps(result.races, "dwarf")).toEqual([["dex", -1]]);
  expect(result.races.find(({ id }) => id === "human").classes).toContain("thief");
  expect(reportEligibility(rules, result).title).toContain("Dex 1 over");
});

it("asks 15 to leave a class and 17 to enter one, of humans alone", () => {
  const { leave, enter } = eligibility(
    rules,
    hero({ str: 15, dex: 17, wis: 14, int: 8 }),
  ).dualClasses;
  expect(met(leave).toSorted()).toEqual(["fighter", "thief"]);
  expect(met(enter)).toEqual(["thief"]);
  expect(gaps(enter, "mage")).toEqual([["int", 9]]);
  expect(eligibility(rules, hero({}, { race: "elf" })).dualClasses).toEqual({
    leave: [],
    enter: [],
  });
});
