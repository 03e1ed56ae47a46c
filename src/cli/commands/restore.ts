import type { Command } from "commander";
import { RESTORATIONS, type Restoration, restore } from "../../play/recovery.ts";
import { addChangeOptions, type ChangeOptions, changeFile } from "../change.ts";
import { examples } from "../help.ts";
import { addSeedOption, oneOf, wholeNumber } from "../options.ts";

export function define(command: Command): void {
  addChangeOptions(command)
    .summary("cure ability damage and drain by magic")
    .description("Cures all damage and drain, or casts one restoration spell. Burn is never cured.")
    .option("--spell <kind>", "lesser, normal or greater restoration", oneOf(RESTORATIONS))
    .option("--ability <ability>", "the one ability to restore")
    .option("--roll <n>", "lesser restoration's d4, as thrown at the table", wholeNumber(1, 4));
  addSeedOption(command)
    .addHelpText(
      "after",
      examples(
        "sixstats restore brenna.json",
        "sixstats restore brenna.json --spell lesser --ability str",
      ),
    )
    .action((file: string, options: ChangeOptions & Restoration) =>
      changeFile(file, options, (rules, { character }, dice) =>
        restore(rules, character, options, dice),
      ),
    );
}
