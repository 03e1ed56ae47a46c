import { hero } from "../../support/characters.ts";
import { ALL_2E, D20, record } from "./app.ts";

/** Muscle 18/76: hit +2, damage +4, doors 14 in 20, bars 30%. */
export const BRENNA = record(
  ALL_2E,
  hero(
    { str: 18, con: 16 },
    { name: "Brenna", class: "fighter 5", percentile: 76, age: 44, hitPoints: { total: 40 } },
  ),
);

export const ANSELM = record(ALL_2E, hero({ wis: 18 }, { name: "Anselm", class: "cleric 3" }));

/** Wis 18: +4, and a Will save of +7. */
export const VASHTI = record(
  D20,
  hero({ wis: 18, con: 14 }, { name: "Vashti", class: "cleric 3", hitPoints: { total: 22 } }),
);
