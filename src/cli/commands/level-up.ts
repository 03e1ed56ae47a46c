import type { Command } from "commander";
import { ALIGNMENT_RATINGS, PLAY_RATINGS } from "../../core/training.ts";
import { type LevelUp, levelUp } from "../../play/advancement.ts";
import { addChangeOptions, type ChangeOptions, changeFile } from "../change.ts";
import { examples } from "../help.ts";
import { addSeedOption, goldPieces, oneOf, wholeNumber } from "../options.ts";

export function define(command: Command): void {
  addChangeOptions(command)
    .summary("gain a level, with its hit die")
    .description("Gains one level: rolls or takes the hit die, and applies Constitution.")
    .option("--class <class>", "the class that gains it, or a new class to take up")
    .option("--roll <n>", "the hit die, as thrown at the table", wholeNumber(1, 100))
    .option("--increase <ability>", "the ability that rises at every fourth level, in d20")
    .option("--play <rating>", `for training: ${PLAY_RATINGS.join(", ")}`, oneOf(PLAY_RATINGS))
    .option(
      "--alignment <rating>",
      `for training: ${ALIGNMENT_RATINGS.join(", ")}`,
      oneOf(ALIGNMENT_RATINGS),
    )
    .option("--daily-cost <gp>", "for training: gold pieces a day", goldPieces);
  addSeedOption(command)
    .addHelpText(
      "after",
      examples(
        "sixstats level-up brenna.json",
        "sixstats level-up brenna.json --class thief --roll 4",
        "sixstats level-up kael.json --increase int",
      ),
    )
    .action((file: string, options: ChangeOptions & LevelUp) =>
      changeFile(
        file,
        options,
        (rules, { character }, dice) => levelUp(rules, character, options, dice),
        ({ gained, roll, training }) => ({
          ...{ class: gained.class.id, level: gained.level, roll },
          ...(training && { days: training.days, cost: training.cost }),
        }),
      ),
    );
}
