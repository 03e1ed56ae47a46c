import { expect, test } from "vitest";
import { createRules } from "../rules/create.ts";
import { houseRuleLines } from "./house-rules.ts";

test.each([
  [{}, []],
  [{ allowedMethods: ["v", "VI"] }, ["Allowed: Method V and Method VI."]],
  [
    { options: { naturalRolls: "decisive" } },
    ["Ability checks: A 1 always succeeds, and a 20 always fails."],
  ],
  [
    { tables: { "str.damage": { 16: 2, "18/00": 7 } } },
    ['Strength, "Damage adjustment": 2 at 16 and 7 at 18/00.'],
  ],
  [{ classes: { paladin: { min: { cha: 15 } } } }, ["New or changed classes: paladin."]],
])("%j is put into words", (changes, lines) => {
  const house = { name: "Ours", ...changes };
  expect(houseRuleLines(createRules({ books: ["2e"], houseRules: [house] }), house)).toEqual(lines);
});
