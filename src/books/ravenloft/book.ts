import { byId } from "../../core/names.ts";
import type { AddOn } from "../../core/rules.ts";
import { renamed } from "./ability-tables.ts";
import { DREAD_FIELDS, dreadChecks, dreadSaves } from "./dread.ts";
import { dreadTables } from "./dread-tables.ts";
import { classes, halfVistani, widened } from "./people.ts";
import { ratings, ratingsTable } from "./ratings.ts";

export const ravenloft: AddOn = {
  id: "ravenloft",
  aliases: ["domains-of-dread"],
  title: "Ravenloft",
  summary: "Method V, general ratings, fear, horror and madness, new classes and the half-Vistani",
  addsTo: "2e",
  extend(rules) {
    const allClasses = byId([...rules.classes.values(), ...classes()]);
    return {
      system: {
        ...rules.system,
        screen: [...rules.system.screen, ...DREAD_FIELDS.map(({ id }) => id)],
      },
      percentileStyle: "brackets",
      defaultMethod: "V",
      tables: byId([
        ...Array.from(rules.tables.values(), renamed),
        ratingsTable(),
        ...dreadTables(),
      ]),
      classes: allClasses,
      races: byId([
        ...Array.from(rules.races.values(), widened),
        halfVistani([...allClasses.keys()]),
      ]),
      fields: [...rules.fields, ...DREAD_FIELDS],
      calculations: [ratings, ...rules.calculations, dreadSaves],
      checks: byId([...rules.checks.values(), ...dreadChecks()]),
    };
  },
};
