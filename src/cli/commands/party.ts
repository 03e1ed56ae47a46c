import type { Command } from "commander";
import { ABILITIES } from "../../core/ability.ts";
import { formatClasses } from "../../core/class-list.ts";
import type { Details } from "../../core/details.ts";
import { at } from "../../core/problem.ts";
import { sheet } from "../../core/sheet.ts";
import { reportParty, screenIds } from "../../report/party.ts";
import { examples } from "../help.ts";
import { loadCharacters } from "../input.ts";
import {
  addDetailOptions,
  addFormatOptions,
  addRulesOption,
  type FormatOptions,
  type RulesOption,
} from "../options.ts";
import { print, show } from "../output.ts";
import { type NamedMember, partyBlocks } from "../views/party.ts";
import { titleOf } from "../views/title.ts";

export function define(command: Command): void {
  command
    .summary("show characters side by side, as on a DM's screen")
    .description("Shows characters side by side, with the numbers that a DM asks for.")
    .argument("<character...>", "character files, rosters, exports, stat lines or -");
  addFormatOptions(addDetailOptions(addRulesOption(command)))
    .addHelpText("after", examples("sixstats party *.json", "sixstats party roster.csv --csv"))
    .action(run);
}

async function run(
  sources: string[],
  options: FormatOptions & RulesOption & Details,
): Promise<void> {
  const party = (await loadCharacters(sources, options)).map(
    ({ rules, character, place }, index): NamedMember => ({
      rules,
      sheet: at(place, () => sheet(rules, character)),
      title: titleOf(character, place, index),
    }),
  );
  if (!options.json && !options.csv) {
    return print([reportParty(party).flatMap(partyBlocks).join("\n\n")]);
  }
  // One header serves the whole party, whatever its rules.
  const screens = [...new Set(party.map(({ rules }) => rules))].flatMap(screenIds);
  const ids = [...new Set(screens)].slice(ABILITIES.length);
  return show(party, options, {
    text: ({ title }) => title,
    json: (member) => member.sheet,
    csv: ({ sheet: { name, rules, race, classes, scores, percentile, values } }) => ({
      ...{ name, rules, race, class: formatClasses(classes), ...scores, percentile },
      ...Object.fromEntries(ids.map((id) => [id, values[id]])),
    }),
  });
}
