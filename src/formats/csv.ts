import { escapeText } from "./escape.ts";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
/** Text that a spreadsheet would not leave alone. An apostrophe in front keeps it as text. */
const TAKEN_FOR_MORE = new RegExp(
  [
    "^'*[-=+@＝＋－＠]",
    "^'*\\d{1,4}(?: ?[-/: ] ?\\d{1,4}){1,2}$",
    `^'*(?:${MONTH}[-/ ]?\\d{1,4}|\\d{1,2}[-/ ]?${MONTH})$`,
    "^'*(?:0\\d+|\\d{16,}|\\d+e\\d+|true|false)$",
  ].join("|"),
  "i",
);
/** Semicolons too, since a spreadsheet in much of Europe splits at them. */
const NEEDS_QUOTES = /[",;]/;

/**
 * A header taken from the first row, then a line for each row. A nested object's fields get
 * columns of their own, such as `scores.str`.
 */
export function* csvLines(rows: Iterable<object>): Generator<string> {
  let paths: string[][] | undefined;
  for (const row of rows) {
    if (!paths) {
      paths = pathsOf(row);
      yield paths.map((path) => csvCell(path.join("."))).join(",");
    }
    let line = "";
    let comma = "";
    for (const path of paths) {
      let value: unknown = row;
      for (const key of path) value = (value as Record<string, unknown> | null)?.[key];
      line += comma + csvCell(value);
      comma = ",";
    }
    yield line;
  }
}

/** A cell as it was before `csvLines` guarded it. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && TAKEN_FOR_MORE.test(cell) ? cell.slice(1) : cell;
}

/** Numbers go in brackets, since a spreadsheet may take "2 1" for a date. */
function listText(items: readonly unknown[]): string {
  if (items.every((item) => typeof item === "string")) return items.join("; ");
  const plain = items.every((item) => typeof item === "number");
  return plain ? `[${items.join(" ")}]` : JSON.stringify(items);
}

function pathsOf(row: object): string[][] {
  return Object.entries(row).flatMap(([key, value]) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? pathsOf(value).map((path) => [key, ...path])
      : [[key]],
  );
}

function csvCell(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "string") return textCell(value);
  if (typeof value !== "object") return String(value);
  return textCell(Array.isArray(value) ? listText(value) : JSON.stringify(value));
}

function textCell(text: string): string {
  const escaped = escapeText(text);
  const cell = TAKEN_FOR_MORE.test(escaped) ? `'${escaped}` : escaped;
  return NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
