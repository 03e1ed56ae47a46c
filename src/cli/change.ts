import type { Command } from "commander";
import type { CharacterRecord } from "../core/record.ts";
import type { Rules } from "../core/rules.ts";
import { sheet } from "../core/sheet.ts";
import { type Dice, seeded } from "../dice/random.ts";
import type { Change } from "../play/change.ts";
import { recordChange } from "../play/history.ts";
import { createRules } from "../rules/create.ts";
import type { FormatOptions, SeedOption } from "./options.ts";
import { show } from "./output.ts";
import { seedOf } from "./seed.ts";
import { updateCharacterFile } from "./store.ts";
import { changeText } from "./views/change.ts";

export type ChangeOptions = Pick<FormatOptions, "json"> & SeedOption;

/** What every command that changes a character file has. */
export function addChangeOptions(command: Command): Command {
  return command
    .argument("<file>", "a character file")
    .option("--json", "print the change and the new sheet as one JSON object");
}

/**
 * Makes one change to a character file, records it and shows it. A change that brings its own
 * `record` is saved as it is. `fields` adds to the JSON.
 */
export async function changeFile<Made extends Change & { readonly record?: CharacterRecord }>(
  path: string,
  options: ChangeOptions,
  make: (rules: Rules, record: CharacterRecord, dice: Dice) => Made,
  fields?: (change: Made) => object,
): Promise<void> {
  const seed = seedOf(options);
  let random: Dice | undefined;
  const dice: Dice = {
    die: (sides) => {
      random ??= seeded(seed);
      return random.die(sides);
    },
  };
  const { change } = await updateCharacterFile(path, (record) => {
    const made = make(createRules(record.rules), record, dice);
    const now = new Date().toISOString().replace(/\.\d+/, "");
    return { change: made, record: made.record ?? recordChange(record, made, now) };
  });
  const used = random ? seed : null;
  await show([change], options, {
    text: () => changeText(change, used),
    json: ({ rules, character, text, moved, notes }) => {
      const { name, classes, age, scores, percentile, values } = sheet(rules, character);
      const after = { classes, age, scores, percentile, values };
      return { name, text, seed: used, ...fields?.(change), moved, notes, ...after };
    },
  });
}
