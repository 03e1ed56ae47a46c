import type { Command } from "commander";
import type { Details } from "../core/details.ts";
import type { FormatOptions, RulesOption, SeedOption } from "./options.ts";

export interface RollOptions extends Details, FormatOptions, RulesOption, SeedOption {
  readonly method?: string;
}

export interface NewOptions extends RollOptions {
  readonly scores?: string;
  readonly dice?: string;
  readonly percentile?: string;
  readonly yes?: boolean;
}

export function addMethodOption(command: Command): Command {
  return command.option(
    "--method <method>",
    'I to VI, a method of the rules by name, or dice such as "2d6+6"',
  );
}
