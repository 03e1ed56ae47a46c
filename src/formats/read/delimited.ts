import Papa from "papaparse";
import { ABILITIES, isAbility } from "../../core/ability.ts";
import { InputError } from "../../core/problem.ts";
import { unguarded } from "../csv.ts";
import { unescapeText } from "../escape.ts";
import { mentionsIn } from "../mentions.ts";
import { isTableRule, tableCells } from "../plain-text.ts";
import { isHeader, listNotes } from "./columns.ts";
import type { Found } from "./entry.ts";
import { lookUpFact } from "./facts.ts";
import { addSideways, isSideways, type TableStyle, tableReader } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** A header is looked for this far down. */
const TOP_LINES = 200;

const CSV: TableStyle = {
  decode: (cell) => unescapeText(unguarded(/^="([^"]*)"$/.exec(cell)?.[1] ?? cell)),
  rowName: (row) => `row ${row}`,
};

const MARKDOWN: TableStyle = {
  decode: (cell) =>
    unescapeText(cell.replace(/^(\*\*?|`)(.+)\1$/, "$2").replace(/\\([!-/:-@[-`{-~])/g, "$1")),
  rowName: (row) => `line ${row}`,
  columnName: (index) => `column ${index + 1}`,
};

/** A roster with a header, in CSV with any separator, a Markdown table or aligned columns. */
export function readDelimited(lines: readonly string[]): Found | undefined {
  const top = lines.slice(0, TOP_LINES);
  for (const [index, line] of top.entries()) {
    // The header's own separator is the one that parts it into headings, whatever the title holds.
    const delimiter = DELIMITERS.find(
      (mark) => line.includes(mark) && isHeader(rowsOf(line, mark)[0]?.map(trimmed) ?? []),
    );
    const next = lines[index + 1] ?? "";
    if (delimiter === "|" && (line.trim().startsWith("|") || isTableRule(next)))
      return readMarkdown(lines);
    if (delimiter) return readCsv(lines, index, delimiter);
    const words = line.trim().split(/\s+/);
    if (!/\d/.test(line) && lookUpFact(words[0] ?? "") === "name" && isHeader(words)) {
      return readAligned(lines, index, words.length);
    }
  }
  if (lines.length > TOP_LINES) return undefined;
  const sideways = DELIMITERS.map((mark) => rowsOf(top.join("\n"), mark)).find(isSideways);
  if (!sideways) return undefined;
  const reader = tableReader();
  addSideways(reader, sideways, CSV);
  return reader;
}

function trimmed(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, "$1");
}

function rowsOf(text: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data;
}

function readCsv(lines: readonly string[], header: number, delimiter: string): Found {
  const reader = tableReader();
  const text = lines.slice(header).join("\n");
  // A space before an opening quote would make the quotes part of the cell.
  const padded = lines[header]?.includes(`${delimiter} "`);
  let row = header;
  Papa.parse<string[]>(
    padded ? text.replace(new RegExp(`(^|[${delimiter}]) +"`, "gm"), '$1"') : text,
    {
      delimiter,
      newline: "\n",
      step: ({ data, errors }) => {
        row++;
        if (errors.length > 0) {
          const message = "A quotation mark is out of place, or is never closed.";
          const hint = 'Inside a quoted cell, write each one twice: "".';
          throw new InputError([{ place: CSV.rowName(row), message, hint }]);
        }
        reader.add(data, row, CSV);
      },
    },
  );
  return reader;
}

function readMarkdown(lines: readonly string[]): Found {
  const reader = tableReader();
  const outside: string[] = [];
  const untitled = { ...MARKDOWN, columnName: (column: number) => `column ${column}` };
  let title = "";
  let named = false;
  const addRow = (cells: string[], index: number): void => {
    const heads = isTableRule(lines[index + 1] ?? "") || isHeader(cells);
    if (heads) {
      reader.endTable();
      named = cells.some((cell) => lookUpFact(cell) === "name");
    }
    // A table of one row, with no column of names, is named by the heading above it.
    const alone = !lines[index + 1]?.includes("|") && isTableRule(lines[index - 1] ?? "");
    if (named) reader.add(cells, index + 1, MARKDOWN);
    else reader.add([heads ? "name" : alone ? title : "", ...cells], index + 1, untitled);
  };
  lines.forEach((line, index) => {
    if (/(?<!\\)\|/.test(line)) {
      if (!isTableRule(line)) addRow(tableCells(line), index);
      return;
    }
    if (line.trim()) reader.endTable();
    title = /^(?:#+ |\*\*)([^*]+)/.exec(line)?.[1] ?? title;
    const scored = mentionsIn(line).filter(({ label, figure }) => figure && isAbility(label.key));
    if (scored.length >= ABILITIES.length) outside.push(`line ${index + 1}`);
  });
  const strays = listNotes("Scores outside the tables were not read", outside, String);
  return { entries: reader.entries, notes: () => [...(reader.notes?.() ?? []), ...strays] };
}

/** Columns lined up with spaces. Only the name, which comes first, may hold a space. */
function readAligned(lines: readonly string[], header: number, width: number): Found {
  const reader = tableReader();
  const style = { ...CSV, rowName: MARKDOWN.rowName };
  lines.forEach((line, index) => {
    if (index < header || isTableRule(line)) return;
    const wide = line.trim().split(/\s{2,}/);
    const words = wide.length === width ? wide : line.trim().split(/\s+/);
    const name = words.slice(0, Math.max(1, words.length - width + 1));
    const cells = name.slice(1).some((word) => /^\d/.test(word))
      ? words
      : [name.join(" "), ...words.slice(name.length)];
    reader.add(/\d/.test(line) || index === header ? cells : [line], index + 1, style);
  });
  return reader;
}
