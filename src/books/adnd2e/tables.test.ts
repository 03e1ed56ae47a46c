import { describe, expect, test } from "vitest";
import { covered, coveredScores, figure, printedTable } from "../../../test/support/printed.ts";
import { under } from "../../../test/support/sheets.ts";

function eachScore(name, ability, visit) {
  const seen = new Set();
  for (const row of printedTable(name)) {
    for (const [score, percentile] of coveredScores(row.score)) {
      seen.add(score);
      visit(row, { [ability]: score }, { percentile });
    }
  }
  return seen.size;
}

function figures(prefix, row, except = []) {
  const columns = Object.keys(row).filter((column) => !["score", ...except].includes(column));
  return Object.fromEntries(columns.map((column) => [`${prefix}.${column}`, figure(row[column])]));
}

const bracketed = (cell) => (cell.includes("(") ? figure(cell.split("(")[1]) : null);

describe.each([[["2e"]], [["ravenloft"]], [["skills-powers"]]])(
  "the six tables under %s",
  (books) => {
    const { values } = under(books);

    test("Strength", () => {
      const scores = eachScore("str", "str", (row, ...who) =>
        expect(values(...who)).toMatchObject({
          ...figures("str", row, ["giant"]),
          "str.openLockedDoors": bracketed(row.openDoors),
          "str.giant": row.giant === "--" ? null : row.giant.toLowerCase(),
        }),
      );
      expect(scores).toBe(25);
    });

    test.each(["dex", "int", "cha"])("%s", (ability) => {
      const scores = eachScore(ability, ability, (row, ...who) =>
        expect(values(...who)).toMatchObject(figures(ability, row)),
      );
      expect(scores).toBe(25);
    });

    test("Constitution", () => {
      const scores = eachScore("con", "con", (row, who) => {
        const stars = row.hitPoints.split("*").length - 1;
        expect(values(who)).toMatchObject({
          ...figures("con", row, ["regeneration"]),
          "con.minHitDie": stars > 1 ? stars : null,
          "con.regenerationTurns": figure(row.regeneration.replace("1/", "")),
        });
        const warrior = bracketed(row.hitPoints) ?? figure(row.hitPoints);
        expect(values(who, { class: "ranger" })["con.hitPoints"]).toBe(warrior);
      });
      expect(scores).toBe(25);
    });

    test("Wisdom", () => {
      const [levels, immunities] = [[], []];
      const scores = eachScore("wis", "wis", (row, who) => {
        levels.push(...(row.bonusSpells.match(/[1-9]/g) ?? []).map(Number));
        if (row.immunities !== "--") immunities.push(...row.immunities.split(", "));
        const totals = [1, 2, 3, 4, 5, 6, 7].map(
          (level) => levels.filter((one) => one === level).length,
        );
        expect(values(who)).toMatchObject({
          ...figures("wis", row, ["bonusSpells", "immunities"]),
          "wis.bonusSpells": totals.filter(Boolean),
          "wis.immunities": immunities,
        });
      });
      expect(scores).toBe(25);
    });
  },
);

const { values, sheetOf } = under(["2e"]);

test("encumbrance", () => {
  const scores = eachScore("encumbrance", "str", (row, ...who) =>
    expect(values(...who)).toMatchObject(figures("load", row)),
  );
  expect(scores).toBe(17);
});

test("rows beyond a book's table are not credited to the book", () => {
  const cellOf = (str) => sheetOf({ str }).why["load.light"].find(({ kind }) => kind === "table");
  expect(cellOf(18).source).toBe("Player's Handbook, Table 47");
  expect(cellOf(19).source).toBeUndefined();
});

test("thieving adjustments", () => {
  const scores = eachScore("thieving", "dex", (row, who) =>
    expect(values(who, { class: "thief" })).toMatchObject(figures("dex", row)),
  );
  expect(scores).toBe(17);
});

test.each(printedTable("saves"))("$group saves at level $level", ({ group, level, ...row }) => {
  const name = { Priest: "cleric", Rogue: "thief", Warrior: "fighter", Wizard: "mage" }[group];
  for (const one of covered(level)) {
    expect(values({}, { class: `${name} ${one}` })).toMatchObject(figures("save", row));
  }
});

test.each(printedTable("spells"))("spells per day at level $level", ({ level, ...row }) => {
  const bonusAt18 = [2, 2, 1, 1];
  for (const [name, cell] of Object.entries(row)) {
    const printed = cell === "-" ? [] : cell.split(" ").map(Number);
    const slots = printed.map(
      (count, index) => count + ((name === "cleric" && bonusAt18[index]) || 0),
    );
    expect(
      values({ int: 18, wis: 18 }, { class: `${name} ${level}` })[`${name}.spellsPerDay`],
    ).toEqual(slots);
  }
});
