import type { Command } from "commander";
import { formatFraction } from "../../dice/chance.ts";
import { type Resurrection, resurrect } from "../../play/resurrection.ts";
import { addChangeOptions, type ChangeOptions, changeFile } from "../change.ts";
import { examples } from "../help.ts";
import { addSeedOption, wholeNumber } from "../options.ts";

export function define(command: Command): void {
  addChangeOptions(command)
    .summary("roll for resurrection survival, and keep the result")
    .description(
      "Rolls for resurrection survival. It costs a point of Constitution, and a failure is final.",
    )
    .option("--roll <n>", "the d100, as thrown at the table", wholeNumber(0, 100))
    .option("--modifier <n>", "a bonus or penalty; a positive one helps", wholeNumber(-100, 100));
  addSeedOption(command)
    .addHelpText(
      "after",
      examples("sixstats resurrect brenna.json", "sixstats resurrect brenna.json --roll 42"),
    )
    .action((file: string, options: ChangeOptions & Resurrection) =>
      changeFile(
        file,
        options,
        (rules, { character }, dice) => resurrect(rules, character, options, dice),
        ({ result: { chance, roll, success } }) => ({
          chance: formatFraction(chance),
          roll,
          success,
        }),
      ),
    );
}
