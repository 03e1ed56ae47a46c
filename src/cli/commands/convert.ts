import { statSync } from "node:fs";
import { extname } from "node:path";
import type { Command } from "commander";
import type { Details } from "../../core/details.ts";
import { find } from "../../core/names.ts";
import { at, refuse } from "../../core/problem.ts";
import { counted, listed, quoted } from "../../core/words.ts";
import {
  characterFileOf,
  OUTPUT_FORMATS,
  type OutputFormatId,
  writeCharacters,
} from "../../formats/write/file.ts";
import { fileNamer } from "../../formats/write/names.ts";
import { examples } from "../help.ts";
import { type Loaded, loadCharacters } from "../input.ts";
import { addDetailOptions, addRulesOption, type RulesOption } from "../options.ts";
import { tell } from "../output.ts";
import { withProgress } from "../progress.ts";
import { checkFree, printParts, saveFile, saveFolder } from "../save.ts";

interface Options extends Details, RulesOption {
  readonly out?: string;
  readonly to?: string;
  readonly force?: boolean;
}

const STANDARD_OUTPUT = "-";
const FORMAT_NAMES = listed([...OUTPUT_FORMATS.keys()], "or");

export function define(command: Command): void {
  command
    .description("write characters in another format")
    .argument("<character...>", "stat lines in quotes, files, folders, or - for standard input")
    .option(
      "--out <file>",
      "the file to write, a folder for character files, or - for standard output",
    )
    .option("--to <format>", `${FORMAT_NAMES}; by default, what the extension says`)
    .option("--force", "replace files that exist");
  addRulesOption(addDetailOptions(command))
    .addHelpText(
      "after",
      examples(
        "sixstats convert dagna.pcg --out dagna.json",
        "sixstats convert party.csv --out party.xlsx",
        "sixstats convert party.xlsx --out party/",
        "sixstats convert brenna.json --to roll20",
      ),
    )
    .action(run);
}

async function run(sources: string[], options: Options): Promise<void> {
  const { to, force = false, out = to && STANDARD_OUTPUT } = options;
  if (!out)
    refuse("Where should it go?", 'Give a file, as in "--out party.xlsx", or a format with --to.');
  const printing = out === STANDARD_OUTPUT;
  const isFolder =
    !printing &&
    (/[\\/]$/.test(out) || statSync(out, { throwIfNoEntry: false })?.isDirectory() === true);
  const named = formatOf(to, out, isFolder);
  if (named === "xlsx" && printing && process.stdout.isTTY)
    refuse("A workbook cannot be shown on a terminal.", "Name a file with --out.");
  if (!printing && !isFolder) await checkFree(out, force);
  const characters = await loadCharacters(sources, options);
  const several = characters.length > 1;
  // Several characters in one .json file are a list, since a character file holds one.
  const format = !to && several && !isFolder && named === "character" ? "json" : named;
  if (format === "character" && !printing && (isFolder || several)) {
    if (!isFolder && extname(out))
      refuse("A character file holds one character.", 'Name a folder, as in "--out party/".');
    await saveFolder(out, filesOf(characters), force);
  } else {
    const parts = await writeCharacters(characters, format, shown);
    await (printing ? printParts(parts) : saveFile(out, parts, force));
  }
  report(characters, format, out);
}

function report(characters: readonly Loaded[], format: OutputFormatId, out: string): void {
  if (out !== STANDARD_OUTPUT) tell(`Wrote ${counted(characters.length, "character")} to ${out}.`);
  if (format !== "character" && characters.some(({ character }) => character.effects?.length)) {
    tell(
      "The scores are as played, with their effects in them. Only a character file keeps effects apart.",
    );
  }
}

function formatOf(to: string | undefined, out: string, isFolder: boolean): OutputFormatId {
  const extension = isFolder ? "json" : extname(out).slice(1).toLowerCase();
  const format = to
    ? find(OUTPUT_FORMATS, to, "format")
    : [...OUTPUT_FORMATS.values()].find(({ extensions }) => extensions.includes(extension));
  if (!format) {
    refuse(
      `The name ${quoted(out)} does not say which format to write.`,
      `Add --to with ${FORMAT_NAMES}.`,
    );
  }
  if (isFolder && format.id !== "character")
    refuse(`${quoted(out)} is a folder.`, "Name a file in it.");
  return format.id as OutputFormatId;
}

function shown<T>(characters: readonly T[]): Iterable<T> {
  return withProgress(characters, characters.length, "characters written");
}

function* filesOf(characters: readonly Loaded[]): Generator<[string, string]> {
  const nameFile = fileNamer();
  for (const loaded of shown(characters)) {
    yield [nameFile(loaded.character.name), at(loaded.place, () => characterFileOf(loaded))];
  }
}
