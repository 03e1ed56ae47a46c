import type { Command } from "commander";
import { rollCharacters } from "../../creation/create.ts";
import { findMethod } from "../../creation/methods.ts";
import { parseRequest } from "../../creation/request.ts";
import { addRollOptions, type RollOptions } from "../creation-options.ts";
import { examples } from "../help.ts";
import { loadRules } from "../rules.ts";
import { seedOf } from "../seed.ts";
import { type CreationFormat, showCreations } from "../views/creation.ts";

export function define(command: Command): void {
  addRollOptions(command)
    .summary("roll a character")
    .description(
      "Roll six scores, arranged for the race and class. A set that falls short is shown as such, with what it does qualify for.",
    )
    .addHelpText(
      "after",
      examples(
        "sixstats roll",
        "sixstats roll --method VI --race dwarf --class fighter/cleric",
        "sixstats roll --rules d20 --method point-buy --class wizard",
        "sixstats roll --method 2d6+6 --count 20 --seed thursday",
      ),
    )
    .action(async (options: RollOptions & CreationFormat) => {
      const rules = await loadRules(options.rules);
      const method = findMethod(rules, options.method);
      const request = parseRequest(rules, options);
      const rolled = rollCharacters(rules, method, request, seedOf(options), options.count ?? 1);
      await showCreations(rules, rolled, options);
    });
}
