import type { Command } from "commander";
import { rollCharacters } from "../../creation/create.ts";
import { findMethod } from "../../creation/methods.ts";
import { parseRequest } from "../../creation/request.ts";
import { addMethodOption, type RollOptions } from "../creation-options.ts";
import { examples } from "../help.ts";
import {
  addFormatOptions,
  addIdentityOptions,
  addRulesOption,
  addSeedOption,
  wholeNumber,
} from "../options.ts";
import { loadRules } from "../rules.ts";
import { seedOf } from "../seed.ts";
import { type CreationFormat, showCreations } from "../views/creation.ts";

const MOST_CHARACTERS = 1_000_000_000;

export function define(command: Command): void {
  addIdentityOptions(addMethodOption(command));
  addFormatOptions(addRulesOption(addSeedOption(command)))
    .summary("roll a character")
    .description(
      "Roll six scores, arranged for the race and class. A set that falls short is shown as such, with what it does qualify for.",
    )
    .option("--count <n>", "roll this many, a row each", wholeNumber(1, MOST_CHARACTERS))
    .option("--explain", "give the reasons for every number")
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
