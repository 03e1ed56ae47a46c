import { InputError, refuse } from "../../core/problem.ts";
import { grouped } from "../../core/words.ts";
import { checkRows, checkSize, INPUT_LIMITS } from "./limits.ts";

/** Lists and objects in one value. Each takes far more memory than its two brackets. */
const MOST_PARTS = 1_000_000;

/** The text of one value, and the line on which it begins. */
export interface JsonValue {
  readonly text: string;
  readonly line: number;
}

/**
 * The entries of a JSON list, or the values of JSON Lines, each still as text: a long roster is
 * then never in memory whole, and its size and depth are known before it is parsed.
 */
export function splitJson(text: string, unwrap = true): JsonValue[] {
  const values: JsonValue[] = [];
  const marks = /["[\]{}\n]/g;
  const base = unwrap && /^\s*\[\s*(?:[{"\]]|\[\s*[[\d])/.test(text) ? 1 : 0;
  let [depth, line, start, startLine, parts, end] = [0, 1, 0, 1, 0, 0];
  const fail = (message: string, at = line): never => {
    throw new InputError([{ place: `line ${at}`, message, hint: "Mend its JSON." }]);
  };
  const open = (index: number): void => {
    if (/[^\s,[\]]/.test(text.slice(end, index))) fail("There is text between two entries.");
    [start, startLine, parts] = [index, line, 0];
  };
  const close = (index: number): void => {
    end = index;
    checkSize("One entry of a JSON file", end - start, INPUT_LIMITS.document);
    checkRows(values.push({ text: text.slice(start, end), line: startLine }));
  };
  const passString = (index: number): number => {
    const after = endOfString(text, index) || fail("A string is never closed.");
    if (depth === base) {
      open(index);
      close(after);
    }
    return after;
  };
  while (marks.test(text)) {
    const index = marks.lastIndex - 1;
    const mark = text[index];
    if (mark === "\n") line++;
    else if (mark === '"') {
      marks.lastIndex = passString(index);
    } else if (mark === "[" || mark === "{") {
      if (depth++ === base) open(index);
      checkNesting(depth, ++parts);
    } else if (--depth === base) close(index + 1);
    else if (depth < 0) fail("A bracket closes nothing.");
  }
  if (depth > 0) fail("The file ends before this entry does.", startLine);
  open(text.length);
  return values;
}

/** One JSON value, within the limits. */
export function parseJson(text: string): unknown {
  splitJson(text, false);
  return parseSplitJson(text);
}

export function parseSplitJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(`This is not sound JSON: ${(error as Error).message}.`);
  }
}

function checkNesting(depth: number, parts: number): void {
  if (depth > INPUT_LIMITS.depth) refuse(`JSON may be nested at most ${INPUT_LIMITS.depth} deep.`);
  if (parts > MOST_PARTS) {
    refuse(`One entry of a JSON file may hold at most ${grouped(MOST_PARTS)} lists and objects.`);
  }
}

/** The place after the closing quote, or 0 if there is none. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - slashes - 1] === "\\") slashes++;
    if (slashes % 2 === 0) return end + 1;
  }
  return 0;
}
