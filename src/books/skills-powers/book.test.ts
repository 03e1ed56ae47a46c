import { describe, expect, test } from "vitest";
import { hero } from "../../../test/support/characters.ts";
import { covered, figure, printedTable } from "../../../test/support/printed.ts";
import { under } from "../../../test/support/sheets.ts";
import { formatStat } from "../../core/stat.ts";

const { rules, values, notes, stat, check } = under(["skills-powers"]);

const split = (halves, facts) => ({
  ...facts,
  subabilities: Object.fromEntries(
    Object.entries(halves).map(([half, score]) => [half, { score }]),
  ),
});

const legal = (ability, scores, facts, from = rules) =>
  from.splitting
    .legal(from, hero(scores, facts), ability)
    .map((halves) => halves.map((half) => formatStat(half)).join("+"))
    .sort();

test("Leon's fighter works as printed", () => {
  const leon = [
    { str: 16, dex: 14, con: 12, int: 12, wis: 8, cha: 11 },
    split(
      {
        stamina: 15,
        muscle: 17,
        aim: 12,
        balance: 16,
        reason: 11,
        knowledge: 13,
        intuition: 10,
        willpower: 6,
        leadership: 10,
        appearance: 12,
      },
      { class: "fighter" },
    ),
  ];
  expect(values(...leon)).toMatchObject({
    "str.hit": 1,
    "str.weightAllowance": 55,
    "str.maxPress": 220,
    "dex.defense": -2,
    "dex.missile": 0,
    health: 12,
    fitness: 12,
    "int.languages": 3,
    "int.maxSpellLevel": 5,
    "wis.magicDefense": -1,
    "wis.spellFailure": 15,
    "cha.henchmen": 4,
    "muscle.proficiency": 4,
    "willpower.proficiency": -2,
    "fighter.xpBonus": 10,
  });
  expect([check("muscle", ...leon).target, check("stamina", ...leon).target]).toEqual([17, 15]);
  expect(() => check("str", ...leon)).toThrow("Which half of Strength");
  expect(check("con", ...leon).target).toBe(12);
});

test("each column reads its own subability, and regeneration the parent", () => {
  expect(values({ wis: 16 }, split({ intuition: 18, willpower: 14 }))).toMatchObject({
    "wis.bonusSpells": [2, 2, 1, 1],
    "wis.magicDefense": 0,
  });
  expect(values({ con: 16 }, split({ health: 14 }))).toMatchObject({
    "con.systemShock": 88,
    "con.resurrection": 100,
  });
  expect(values({ cha: 16 }, split({ appearance: 18 }))).toMatchObject({
    "cha.reaction": 7,
    "cha.loyalty": 1,
  });
  const drained = { effects: [{ name: "Pox", ability: "health", type: "drain", amount: 2 }] };
  expect(values({ con: 20 }, drained)).toMatchObject({
    health: 18,
    fitness: 20,
    "con.regenerationTurns": 6,
  });
});

test.each(printedTable("aim-balance"))(
  "thieving at Aim and Balance $score",
  ({ score, ...row }) => {
    const expected = Object.fromEntries(
      Object.entries(row).map(([skill, cell]) => [`dex.${skill}`, figure(cell)]),
    );
    for (const dex of covered(score))
      expect(values({ dex }, { class: "thief" })).toMatchObject(expected);
  },
);

describe("splits", () => {
  test.each([
    [{ str: 10 }, { muscle: 18 }, {}, "within 4 points"],
    [{ str: 10 }, { stamina: 11, muscle: 11 }, {}, "add up to twice"],
    [{ int: 4 }, { reason: 2 }, {}, "below 3"],
    [{ dex: 18 }, { aim: 19 }, {}, "above 18"],
    [{ str: 18 }, { muscle: 19 }, { class: "thief" }, "only a warrior's"],
    [{ str: 17 }, { muscle: 19 }, { class: "fighter", race: "halfling" }, "halfling's"],
  ])("%o with %o is refused", (scores, halves, facts, broken) => {
    expect(() => values(scores, split(halves, facts))).toThrow(broken);
  });

  test("the legal ones are listed", () => {
    expect(legal("str", { str: 18 }, { class: "fighter" })).toEqual([
      "16+20",
      "17+19",
      "18+18",
      "19+17",
      "20+16",
    ]);
    expect(legal("str", { str: 17 }, { class: "mage" })).toEqual(["16+18", "17+17", "18+16"]);
    expect(legal("dex", { dex: 18 }, { race: "elf" })).toEqual(["17+19", "18+18", "19+17"]);
    expect(legal("dex", { dex: 19 }, { race: "elf" })).toEqual(["19+19"]);
    expect(legal("cha", { cha: 3 }, { race: "dwarf" })).toEqual(["2+4", "3+3", "4+2"]);
  });

  test("house rules can open Strength to anyone, or count bands", () => {
    const anyone = under(["skills-powers"], { strengthSplit: "anyone" }).rules;
    expect(legal("str", { str: 17 }, { class: "mage" }, anyone)).toContain("15+19");
    const bands = under(["skills-powers"], { strengthSteps: "bands" }).rules;
    expect(legal("str", { str: 18 }, { class: "fighter", percentile: 20 }, bands)).toContain(
      "17+18/90",
    );
  });

  test("a half of 18 has its own percentile, or else the parent's", () => {
    const own = {
      percentile: 40,
      class: "fighter",
      subabilities: { stamina: { score: 18 }, muscle: { score: 18, percentile: 100 } },
    };
    expect([stat("stamina", { str: 18 }, own), stat("muscle", { str: 18 }, own)]).toEqual([
      "18/40",
      "18/00",
    ]);
    expect(stat("muscle", { str: 18 }, split({ muscle: 20 }, { percentile: 40 }))).toBe("20");
    expect(notes({ str: 16 }, split({ muscle: 18 }, { class: "fighter" }))).toContain(
      "d100 is due for exceptional Muscle",
    );
  });

  test("a suggestion leans only where it pays", () => {
    const suggested = (scores, name) =>
      rules.splitting.suggest(rules, hero(scores, { class: name })).subabilities;
    expect(suggested({ str: 15, con: 16, cha: 9 }, "fighter")).toMatchObject({
      muscle: { score: 17 },
      fitness: { score: 18 },
      appearance: { score: 9 },
    });
    expect(suggested({ wis: 16 }, "cleric").intuition.score).toBe(18);
    expect(suggested({ int: 16 }, "mage").reason.score).toBe(18);
  });
});

test("an effect on the parent moves both halves", () => {
  const effects = [{ name: "Shadow", ability: "str", type: "drain", amount: 2 }];
  expect(values({ str: 16 }, split({ muscle: 17 }, { effects }))).toMatchObject({
    stamina: 13,
    muscle: 15,
  });
});
