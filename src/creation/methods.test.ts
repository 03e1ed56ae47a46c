import { expect, it } from "vitest";
import { createRules } from "../rules/create.ts";
import { allowedMethods, findMethod } from "./methods.ts";
import { parseRequest, rolledBounds } from "./request.ts";

const [adnd, d20] = [createRules(), createRules(["d20"])];
const house = (methods) =>
  createRules({ books: ["2e"], houseRules: [{ name: "Ours", ...methods }] });

it.each([
  ["vi", "VI"],
  ["4", "IV"],
  [" Method ii ", "II"],
  ["4D6 R1 DL1", "4d6r1dl1"],
  ["d8+10", "1d8+10"],
])("%j is the method %s", (name, id) => {
  expect(findMethod(adnd, name).id).toBe(id);
});

it.each([
  ["VII", 'There is no method "VII"'],
  ["3d6-3", "a score of 0"],
  ["5d6", "a score of 30"],
  ["99999999d6", "limit"],
  ["constructor", "There is no method"],
])("%s is refused", (name, message) => {
  expect(() => findMethod(adnd, name)).toThrow(message);
});

it("d20 holds scores that AD&D cannot", () => {
  expect(findMethod(d20, "5d6").dice).toBe("5d6");
});

it("refuses a method that the DM has not allowed, and dice too", () => {
  const rules = house({ allowedMethods: ["V"] });
  expect(allowedMethods(rules).map(({ id }) => id)).toEqual(["V"]);
  expect(findMethod(rules).id).toBe("V");
  expect(() => findMethod(rules, "VI")).toThrow(/Method VI is not allowed.*Ours.*Method V\./);
  expect(() => findMethod(rules, "2d6+6")).toThrow("not allowed");
});

it("refuses a reroll rule that no set passes", () => {
  const methods = { grim: { dice: "2d6", reroll: { modifierTotal: 0, highest: 13 } } };
  expect(() => findMethod(house({ methods }), "grim")).toThrow("never end");
});

it("bounds the rolled scores by race, class, age and minimums", () => {
  const cleric = parseRequest(adnd, { race: "Dwarf", class: "cleric" }, { con: 17, cha: 10 });
  expect(rolledBounds(adnd, cleric)).toEqual({
    str: { min: 8, max: 18 },
    dex: { min: 3, max: 17 },
    con: { min: 16, max: 18 },
    int: { min: 3, max: 18 },
    wis: { min: 9, max: 18 },
    cha: { min: 11, max: 17 },
  });
  const middleAged = rolledBounds(adnd, parseRequest(adnd, { age: 45 }, { str: 15, wis: 15 }));
  expect([middleAged.str.min, middleAged.wis.min]).toEqual([16, 14]);
  const dual = rolledBounds(adnd, parseRequest(adnd, { class: "fighter 2 then thief 1" }));
  expect([dual.str.min, dual.dex.min]).toEqual([15, 17]);
  const { dex } = rolledBounds(adnd, parseRequest(adnd, { race: "dwarf" }, { dex: 18 }));
  expect(dex.min).toBeGreaterThan(dex.max);
});

it.each([
  [{ race: "dwarf", class: "mage" }, "A dwarf cannot be a mage."],
  [{ class: "fighter/thief" }, "A human cannot be a fighter/thief."],
  [{ race: "elf", class: "fighter 3 then thief 1" }, "cannot be dual-classed"],
  [{ class: "fighter 1 then thief 1" }, "2nd level"],
])("refuses %j, which no dice could meet", (details, message) => {
  expect(() => parseRequest(adnd, details)).toThrow(message);
});
