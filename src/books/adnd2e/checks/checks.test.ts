import { describe, expect, test } from "vitest";
import { under } from "../../../../test/support/sheets.ts";

const { check } = under(["2e"]);

test.each([
  ["str", { str: 18 }, { percentile: 100 }, { sides: 20, target: 18 }],
  ["open-doors", { str: 18 }, { percentile: 91 }, { sides: 20, target: 15 }],
  ["open-locked-doors", { str: 18 }, { percentile: 91 }, { sides: 20, target: 3 }],
  ["open-locked-doors", { str: 18 }, {}, { automatic: "fails" }],
  ["bend-bars", { str: 18 }, { percentile: 91 }, { sides: 100, target: 35 }],
  ["system-shock", { con: 14 }, {}, { sides: 100, target: 88 }],
  ["resurrection", { con: 14 }, {}, { sides: 100, target: 92 }],
  ["con", { con: null }, {}, { automatic: "fails" }],
])("%s for %o", (name, scores, facts, expected) => {
  expect(check(name, scores, facts)).toMatchObject({ succeeds: "at-most", ...expected });
});

test("a natural 1 or 20 decides an ability check only by house rule", () => {
  expect(check("dex", {}, {}).decisive).toBe(false);
  expect(under(["2e"], { naturalRolls: "decisive" }).check("dex", {}, {}).decisive).toBe(true);
});

test("a priest's spell works on a d100 above the failure chance", () => {
  expect(check("cast-spell", { wis: 9 }, {})).toMatchObject({
    sides: 100,
    target: 21,
    succeeds: "at-least",
  });
});

describe("learning a spell", () => {
  const illusionist = (int, asked) =>
    check("learn-spell", { int }, { class: "illusionist" }, asked);

  test("a specialist gains in his school, loses in others, and is barred from the opposed", () => {
    expect(illusionist(9, { school: "Illusion" }).target).toBe(50);
    expect(illusionist(17, { school: "alteration" }).target).toBe(60);
    expect(illusionist(17, { school: "evocation" }).automatic).toBe("fails");
  });

  test("Intelligence limits the level and the number", () => {
    const mage = (asked) => check("learn-spell", { int: 13 }, { class: "mage" }, asked);
    expect(mage({ spellLevel: 6, known: 8 })).toMatchObject({ target: 55 });
    expect(mage({ spellLevel: 7 }).automatic).toBe("fails");
    expect(mage({ known: 9 }).automatic).toBe("fails");
  });
});

describe("saving throws", () => {
  const spell = (scores, asked) => check("spell", scores, { class: "fighter" }, asked);

  test("Wisdom counts against the mind, and Dexterity against what can be dodged", () => {
    const gifted = { wis: 17, dex: 18 };
    expect(spell(gifted, {}).target).toBe(17);
    expect(spell(gifted, { against: "Charm Person" }).target).toBe(14);
    expect(spell(gifted, { against: "disintegrate" }).target).toBe(17);
    expect(spell(gifted, { dodge: true, modifier: -1 }).target).toBe(14);
  });

  test("immunities go by the spell's name, and add up", () => {
    expect(spell({ wis: 20 }, { against: "charm person" }).automatic).toBe("immune");
    expect(spell({ wis: 20 }, { against: "fear" }).automatic).toBeUndefined();
    expect(spell({ wis: 25 }, { against: "sympathy" }).automatic).toBe("immune");
    expect(() => spell({ wis: 20 }, { against: "hold persn" })).toThrow(
      'Did you mean "hold person"',
    );
  });

  test("Intelligence 20 is not fooled by illusions below 3rd level", () => {
    expect(spell({ int: 20 }, { school: "illusion", spellLevel: 2 }).automatic).toBe("immune");
    expect(spell({ int: 20 }, { school: "illusion", spellLevel: 3 }).automatic).toBeUndefined();
  });

  test("a save without a class is refused", () => {
    expect(() => check("poison", {}, {})).toThrow("no class is known");
  });
});

test("a save against an unknown spell names the immunity that might apply", () => {
  const { check } = under(["2e"]);
  const said = (asked) => JSON.stringify(check("spell", { int: 20 }, { class: "mage" }, asked));
  expect(said({ against: "spook" })).toContain("Not counted: immunity to illusions of up to 2nd");
  expect(said({ against: "fireball", school: "invocation" })).not.toContain("immunity");
});
