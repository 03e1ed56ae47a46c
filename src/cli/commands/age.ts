import type { Command } from "commander";
import { LIMITS } from "../../core/character.ts";
import { growOlder } from "../../play/editing.ts";
import { addChangeOptions, type ChangeOptions, changeFile } from "../change.ts";
import { examples } from "../help.ts";
import { wholeNumber } from "../options.ts";

export function define(command: Command): void {
  addChangeOptions(command)
    .summary("add years to a character's age")
    .description('Adds years, and applies the aging table. "set --age" gives the age itself.')
    .argument(
      "<years>",
      "the years gained; negative for years lost",
      wholeNumber(-LIMITS.age, LIMITS.age),
    )
    .addHelpText("after", examples("sixstats age brenna.json 10"))
    .action((file: string, years: number, options: ChangeOptions) =>
      changeFile(file, options, (rules, { character }) => growOlder(rules, character, years)),
    );
}
