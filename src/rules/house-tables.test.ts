import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hero } from "../../test/support/characters.ts";
import { houseRules, mistakes } from "../../test/support/house-rules.ts";
import { sheet } from "../core/sheet.ts";
import { formatSpan, keyOf, rowAt } from "../core/table.ts";
import { createRules } from "./create.ts";

const BOOKS = ["ravenloft", "skills-powers", "intelligence"];
const valuesOf = (text, scores, facts) => sheet(houseRules(text), hero(scores, facts)).values;
const rowsOf = (rules, table) => rules.tables.get(table).rows.map(formatSpan);

test("a cell changes, is credited, and leaves its neighbours and the books alone", () => {
  const before = JSON.stringify([...createRules(["d20"]).tables.values()]);
  const rules = houseRules("extends: d20\ntables: { ability.modifier: { 17: +4 } }");
  const { values, why } = sheet(rules, hero({ str: 17, dex: 16 }), { explain: true });
  expect([values["str.modifier"], values["dex.modifier"]]).toEqual([4, 3]);
  expect(why["str.modifier"].at(-1)).toMatchObject({ source: "ours (house rules)", row: "17" });
  expect(why["str.bonusSpells"].at(-1).source).toBe("System Reference Document 3.5");
  expect(rules.name).toBe("d20 3.5 + ours");
  expect(JSON.stringify([...createRules(["d20"]).tables.values()])).toBe(before);
});

test("any span of Strength changes exactly the keys within it", () => {
  const keys = Array.from({ length: 25 }, (_, at) => at + 1);
  keys.splice(18, 0, ...Array.from({ length: 100 }, (_, at) => keyOf(18, at + 1)));
  const printed = createRules().tables.get("strength");
  const ends = (lowest, highest) =>
    fc.tuple(fc.integer({ min: lowest, max: highest }), fc.integer({ min: lowest, max: highest }));
  const spans = fc.oneof(
    ends(1, 25),
    ends(1, 100).map((pair) => pair.map((end) => keyOf(18, end))),
  );
  const holds = (pair) => {
    const span = { from: Math.min(...pair), to: Math.max(...pair) };
    const tables = { "str.hit": { [formatSpan(span)]: 99 } };
    const table = createRules({ books: ["2e"], houseRules: [{ name: "Ours", tables }] }).tables.get(
      "strength",
    );
    const expected = keys.map((key) => {
      const { cells } = rowAt(printed, key);
      return span.from <= key && key <= span.to ? cells.with(0, 99) : cells;
    });
    expect(keys.map((key) => rowAt(table, key).cells)).toEqual(expected);
  };
  fc.assert(fc.property(spans, holds), { seed: 18 });
});

test.each([[BOOKS], [["d20"]]])("every column of %j can be changed by its id", (books) => {
  for (const table of createRules(books).tables.values()) {
    const row = table.rows.at(-1);
    table.columns.forEach(({ id, unit }, index) => {
      const cell = { slots: [7], list: ["sleep"], text: "odd" }[unit] ?? 7;
      const tables = {
        [id]: { [row.from === Math.floor(row.from) ? row.from : formatSpan(row)]: cell },
      };
      const rules = createRules({ books, houseRules: [{ name: "Ours", tables }] });
      expect(rowAt(rules.tables.get(table.id), row.from).cells[index], id).toEqual(cell);
    });
  }
});

describe("as people write them", () => {
  test.each([
    "18/00",
    '"18/00"',
    "18/100",
    "18(00)",
    "00",
    "100",
    "18/91-00",
    "91-00",
    "18/91 – 18/00",
    "18+",
  ])("the row %s", (key) => {
    expect(
      valuesOf(`tables:\n  str.hit:\n    ${key}: 9`, { str: 18 }, { percentile: 100 })["str.hit"],
    ).toBe(9);
  });

  test.each([
    ["str.hit", "+2", 2],
    ["str.hit", "−2", -2],
    ["str.hit", "Normal", 0],
    ["str.bendBars", "35%", 35],
    ["str.bendBars", "05", 5],
    ["con.resurrection", "00", 100],
    ["str.maxPress", '"1,200 lb"', 1200],
    ["int.maxSpellLevel", "6th", 6],
    ["int.maxSpellsPerLevel", "All", "all"],
    ["wis.bonusSpells", "2 1", [2, 1]],
    ["wis.bonusSpells", "1", [1]],
    ["wis.immunities", "[sleep]", ["sleep"]],
    ["illusion.veil", "immune", "immune"],
  ])("%s: %s", (id, written, value) => {
    expect(valuesOf(`extends: intelligence\ntables:\n  ${id}: { 10: ${written} }`)[id]).toEqual(
      value,
    );
  });

  test("stages of life go by name", () => {
    const rules = houseRules("extends: d20\ntables: { aging.str: { middle age: 0, old: -1 } }");
    expect(sheet(rules, hero({}, { age: 60, rolled: true })).scores.str).toBe(9);
  });

  test("a row inside a range outranks it, in either order", () => {
    for (const rows of ["9-12: 1, 10-11: 2", "10-11: 2, 9-12: 1"]) {
      const text = `tables: { wis.spellFailure: { ${rows} } }`;
      expect([9, 10, 12].map((wis) => valuesOf(text, { wis })["wis.spellFailure"])).toEqual([
        1, 2, 1,
      ]);
    }
  });
});

describe("shared tables", () => {
  test("one ability's column outranks the change for all", () => {
    const text =
      "extends: d20\ntables: { str.modifier: { 10: 5 }, ability.modifier: { 10-11: 1 } }";
    expect(valuesOf(text)).toMatchObject({ "str.modifier": 5, "dex.modifier": 1 });
    expect(valuesOf(text, { str: 11 })["str.modifier"]).toBe(1);
  });

  test.each([
    ["cha.rating", "cha.rating", "str.rating", "Plain"],
    ["muscle.proficiency", "muscle.proficiency", "aim.proficiency", 7],
  ])("%s is changed alone", (id, changed, other, cell) => {
    const values = valuesOf(`extends: [${BOOKS}]\ntables: { ${id}: { 10: ${cell} } }`);
    expect(values[changed]).toBe(cell);
    expect(values[other]).toBe(valuesOf(`extends: [${BOOKS}]`)[other]);
  });

  test("one class's spells", () => {
    const text = "tables: { cleric.spellsPerDay: { 1: [3] } }";
    expect(valuesOf(text, { wis: 12 }, { class: "cleric" })["cleric.spellsPerDay"]).toEqual([3]);
    expect(valuesOf(text, { wis: 12 }, { class: "druid" })["druid.spellsPerDay"]).toEqual([1]);
  });

  test("an ending changes every group, and a group or a class outranks it", () => {
    const text =
      "extends: ravenloft\ntables: { paladin.save.fear: { 1: 2 }, warrior.save.fear: { 1: 3 }, save.fear: { 1: 4 } }";
    const fear = (name) => valuesOf(text, {}, { class: name })["save.fear"];
    expect(["paladin", "fighter", "mage", "thief"].map(fear)).toEqual([2, 3, 4, 4]);
  });

  test("con.hitPoints reaches warriors too, unless their own column is given", () => {
    const rate = (tables) =>
      valuesOf(`tables: { ${tables} }`, { con: 15 }, { class: "fighter" })["con.hitPoints"];
    expect(rate("con.hitPoints: { 15: 2 }")).toBe(2);
    expect(rate("con.warriorHitPoints: { 15: 3 }, con.hitPoints: { 15: 2 }")).toBe(3);
  });
});

describe("past the printed rows", () => {
  test("a formula gives way for the cells named, and no others", () => {
    const text =
      "extends: d20\ntables: { ability.modifier: { 44+: 15 }, load.heavy: { 30: 1500 } }";
    expect(valuesOf(text, { str: 30, int: 46 })).toMatchObject({
      "int.modifier": 15,
      "int.bonusSpells": [5, 5, 4, 4, 4, 4, 3, 3, 3],
      "load.light": 532,
      "load.heavy": 1500,
    });
  });

  test("point buy gains rows, under 2e as well, and its scores become legal rolls", () => {
    const rules = houseRules(
      "methods: { buy: { budget: 30 } }\ntables: { pointBuy.cost: { 7: -1, 19: 20 } }",
    );
    expect([rowsOf(rules, "point-buy").at(0), rowsOf(rules, "point-buy").at(-1)]).toEqual([
      "7",
      "19",
    ]);
    expect(rules.system.rolledRange).toEqual({ min: 3, max: 19 });
  });
});

test.each([
  ["wis.spelFailure: { 9: 0 }", 'Did you mean "wis.spellFailure"?'],
  ["strength: { 9: 0 }", "Name one of its columns: str.hit,"],
  ["save.fear: { 1: 9 }", 'Add ravenloft to "extends".'],
  ["str.hit: { 12-9: 0 }", '"12-9" is not a row.'],
  ["str.hit: { 18/0: 0 }", 'The top band is "18/00".'],
  ["dex.missile: { 18/00: 0 }", "this table has no exceptional Strength"],
  ["dex.missile: { 26: 0 }", "There is no row 26: this table covers 1-25."],
  ["str.hit: { 9-12: 0, 11-14: 1 }", "The rows 11-14 and 9-12 overlap."],
  ["str.hit: { 9: lots }", 'This cell holds a whole number, not "lots".'],
  ["str.hit: { 9: 35% }", 'This cell holds a whole number, not "35%".'],
  ["str.hit: { 9: 1.5 }", "This cell holds a whole number, not 1.5."],
  ["str.hit: { 9: 2e1 }", 'This cell holds a whole number, not "2e1".'],
  ["str.hit: { 9: null }", "This cell holds a whole number, not empty."],
  ["str.bendBars: { 9: 101 }", "This cell runs from 0 to 100, not 101."],
  ["wis.bonusSpells: { 9: [a] }", "This cell holds a list of whole numbers."],
  ["save.spell: { 1: x }", "tables.save.spell.1: This cell holds a whole number"],
])("refused: %s", (line, message) => {
  expect(mistakes(`tables:\n  ${line}`)).toEqual([expect.stringContaining(message)]);
});
