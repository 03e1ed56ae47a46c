import type { Command } from "commander";
import { MOST_DAYS, type Rest, rest } from "../../play/recovery.ts";
import { addChangeOptions, type ChangeOptions, changeFile } from "../change.ts";
import { examples } from "../help.ts";
import { wholeNumber } from "../options.ts";

export function define(command: Command): void {
  addChangeOptions(command)
    .summary("heal ability damage by resting")
    .description("Heals ability damage and burn, but not drain, and ends fatigue.")
    .option("--days <n>", "the days of rest; 1 if none are given", wholeNumber(1, MOST_DAYS))
    .option("--bed", "complete bed rest, which is quicker in d20")
    .addHelpText("after", examples("sixstats rest brenna.json --days 3"))
    .action((file: string, options: ChangeOptions & Rest) =>
      changeFile(file, options, (rules, { character }) => rest(rules, character, options)),
    );
}
