import { type Ability, traitLabel } from "../../core/ability.ts";
import { nameKey } from "../../core/names.ts";
import { refuse } from "../../core/problem.ts";
import type { ReadyEffect } from "../../core/rules.ts";
import { listed, signed } from "../../core/words.ts";

export const FATIGUE = "fatigue";
export const EXHAUSTION = "exhaustion";
/** No ability has more inherent bonus than this. */
export const INHERENT_CAP = 5;
const SPELL_BONUS = 4;
const MENTAL: readonly Ability[] = ["int", "wis", "cha"];

function named(name: string): Pick<ReadyEffect, "id" | "name"> {
  return { id: name.split(" ").map(nameKey).join("-"), name };
}

/** The amount asked for, if it is one that the effect comes in; otherwise its weakest. */
function oneOf(name: string, amounts: readonly number[], amount = amounts[0] ?? 0): number {
  if (amounts.includes(amount)) return amount;
  return refuse(`${name} gives ${listed(amounts.map(signed), "or")}, not ${signed(amount)}.`);
}

function spell(name: string, ability: Ability): ReadyEffect {
  const noBonusSpells = MENTAL.includes(ability);
  return {
    ...named(name),
    summary: `+${SPELL_BONUS} enhancement to ${traitLabel(ability)}${noBonusSpells ? ", but no bonus spells" : ""}`,
    make: ({ amount }) => [
      {
        name,
        ability,
        type: "enhancement",
        amount: oneOf(name, [SPELL_BONUS], amount),
        ...(noBonusSpells && { noBonusSpells }),
      },
    ],
  };
}

function item(name: string, ability: Ability, amounts = [2, 4, 6]): ReadyEffect {
  return {
    ...named(name),
    summary: `${listed(amounts.map(signed), "or")} enhancement to ${traitLabel(ability)}`,
    make: ({ amount }) => [
      { name, ability, type: "enhancement", amount: oneOf(name, amounts, amount) },
    ],
  };
}

function condition(name: string, amount: number, abilities: readonly Ability[]): ReadyEffect {
  return {
    ...named(name),
    summary: `-${amount} to ${listed(abilities.map(traitLabel))}`,
    mundane: true,
    make: () => abilities.map((ability) => ({ name, ability, type: "penalty", amount })),
  };
}

const INHERENT_AMOUNTS = [1, 2, 3, 4, INHERENT_CAP];

const WISH: ReadyEffect = {
  ...named("Wish"),
  aliases: ["tome", "manual"],
  summary: `+1 to +${INHERENT_CAP} inherent to one ability, as from a tome or manual too`,
  chooses: true,
  repeats: true,
  make: ({ ability, amount }) => [
    {
      name: "Wish",
      ability: ability ?? refuse("A wish needs the ability that it raises."),
      type: "inherent",
      amount: oneOf("A wish", INHERENT_AMOUNTS, amount),
    },
  ],
};

const RAY_OF_ENFEEBLEMENT: ReadyEffect = {
  ...named("Ray of enfeeblement"),
  summary: "-1d6 to Str, never below 1; give the amount to add 1 for every two caster levels",
  die: () => 6,
  make: ({ amount }) => [
    {
      name: "Ray of enfeeblement",
      ability: "str",
      type: "penalty",
      amount: amount ?? refuse("A ray of enfeeblement needs its amount."),
      floor: 1,
    },
  ],
};

export function readyEffects(): ReadyEffect[] {
  return [
    spell("Bull's strength", "str"),
    spell("Cat's grace", "dex"),
    spell("Bear's endurance", "con"),
    spell("Fox's cunning", "int"),
    spell("Owl's wisdom", "wis"),
    { ...spell("Eagle's splendor", "cha"), aliases: ["eagle's splendour"] },
    item("Gauntlets of ogre power", "str", [2]),
    item("Belt of giant strength", "str", [4, 6]),
    item("Gloves of Dexterity", "dex"),
    item("Amulet of health", "con"),
    item("Headband of intellect", "int"),
    item("Periapt of Wisdom", "wis"),
    item("Cloak of Charisma", "cha"),
    WISH,
    { ...condition("Fatigue", 2, ["str", "dex"]), aliases: ["fatigued"], weariness: {} },
    {
      ...condition("Exhaustion", 6, ["str", "dex"]),
      aliases: ["exhausted"],
      weariness: { easesTo: FATIGUE },
    },
    { ...condition("Entangled", 4, ["dex"]), aliases: ["entangle"] },
    RAY_OF_ENFEEBLEMENT,
  ];
}
