import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../core/problem.ts";
import { quoted } from "../core/words.ts";

const DEEPEST = 32;

/**
 * JSON that a person may have edited. `JSON.parse` alone would let the second of two equal keys
 * silently win, and would not say on which line a fault is.
 */
export function parseEditedJson(text: string): unknown {
  try {
    const json: unknown = JSON.parse(text);
    if (keysIn(text) === keysIn(JSON.stringify(json))) return json;
  } catch {
    // The slower scan below names the fault.
  }
  refuseFaults(text);
  return JSON.parse(text);
}

function keysIn(text: string): number {
  return text.match(/"\s*:/g)?.length ?? 0;
}

function refuseFaults(text: string): void {
  const open: Set<string>[] = [];
  const fail = (line: number, message: string, hint?: string): never => {
    throw new InputError([{ place: `line ${line + 1}`, message, hint }]);
  };
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > DEEPEST) fail(line, `This is nested more than ${DEEPEST} deep.`);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (key, _offset, _length, line) => {
        const keys = open.at(-1);
        if (keys?.has(key)) fail(line, `${quoted(key)} is given twice.`, "Keep only one.");
        keys?.add(key);
      },
      onError: (code, offset, _length, line) => {
        const fault = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        const cause = offset >= text.trimEnd().length ? "it ends too soon" : fault.toLowerCase();
        fail(line, `The file is damaged: ${cause}.`, "Mend its JSON, or go back to a copy.");
      },
    },
    { disallowComments: true },
  );
}
