import { type Command, Option } from "commander";
import { eachAbility, isAbility, TRAITS, type Trait, traitName } from "../../core/ability.ts";
import type { Details } from "../../core/details.ts";
import { at, refuse } from "../../core/problem.ts";
import { parseStat } from "../../formats/score.ts";
import { parseStatLine } from "../../formats/stat-line.ts";
import { editCharacter } from "../../play/editing.ts";
import type { SomeStats } from "../../play/scores.ts";
import { addChangeOptions, type ChangeOptions, changeFile } from "../change.ts";
import { examples } from "../help.ts";
import { addFactOptions, addRulesOption, addSeedOption, type RulesOption } from "../options.ts";
import { loadRules } from "../rules.ts";

type Options = ChangeOptions & RulesOption & Details & Partial<Record<Trait | "scores", string>>;

export function define(command: Command): void {
  addChangeOptions(command)
    .summary("edit a character's scores or details")
    .description(
      "Edits a character. Give a score as it stands after race and age, but before effects. Each subability has an option too, such as --muscle.",
    )
    .option("--scores <stat line>", "all six scores");
  for (const trait of TRAITS) {
    command.addOption(
      new Option(`--${trait} <score>`, traitName(trait)).hideHelp(!isAbility(trait)),
    );
  }
  addSeedOption(addRulesOption(addFactOptions(command)))
    .addHelpText(
      "after",
      examples(
        "sixstats set brenna.json --str 18/76 --hp 41",
        'sixstats set brenna.json --name "Brenna Ironfoot" --age 60',
        "sixstats set brenna.json --rules skills-powers --aim 13",
      ),
    )
    .action(run);
}

async function run(file: string, options: Options): Promise<void> {
  const { json, seed, ...given } = options;
  if (Object.keys(given).length === 0) refuse("Say what to set.", 'For example, "--str 16".');
  const stats = statsOf(options);
  const next = options.rules === undefined ? undefined : await loadRules(options.rules);
  await changeFile(file, options, (rules, { character }, dice) =>
    editCharacter(rules, character, { ...options, stats, rules: next }, dice),
  );
}

function statsOf(options: Options): SomeStats {
  const named = TRAITS.flatMap((trait) => {
    const text = options[trait];
    return text === undefined ? [] : [[trait, at(`--${trait}`, () => parseStat(trait, text))]];
  });
  const line = options.scores;
  if (line === undefined) return Object.fromEntries(named);
  const { scores, percentile, subabilities } = at("--scores", () => parseStatLine(line));
  const six = eachAbility((ability) => ({ score: scores[ability] }));
  return { ...six, str: { ...six.str, percentile }, ...subabilities, ...Object.fromEntries(named) };
}
