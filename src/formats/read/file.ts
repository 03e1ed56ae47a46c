import { InputError, problemsAt, refuse } from "../../core/problem.ts";
import { type Found, type Import, type ReadOptions, readEntries, refuseEmpty } from "./entry.ts";
import { checkSize, INPUT_LIMITS, linesOf } from "./limits.ts";

/**
 * Every character in a file of any format that sixstats reads. The format is told from the
 * contents, and `name` is for messages. Only the reader that is needed is loaded.
 */
export async function readCharacters(
  bytes: Uint8Array,
  name: string,
  options: ReadOptions = {},
): Promise<Import> {
  let found: Found;
  try {
    checkSize("A file", bytes.length, INPUT_LIMITS.file);
    found = await findEntries(bytes);
    if (found.entries.length === 0) refuseEmpty();
  } catch (error) {
    throw new InputError(problemsAt(name, error));
  }
  return readEntries(name, found, options);
}

/** Text copied from a chat or a forum, without the code fence around it. Lines keep their numbers. */
function unfenced(text: string): string {
  return /^\s*(?:```|\/\/)/.test(text) ? text.replace(/^(?:```|\/\/).*/gm, "") : text;
}

async function findEntries(bytes: Uint8Array): Promise<Found> {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "PK\x03\x04") return (await import("./xlsx.ts")).readXlsx(bytes);
  const text = unfenced((await import("./decode.ts")).decodeText(bytes));
  const head = text.slice(0, 1 << 16).trimStart();
  if (signature === "%PDF" || head.includes("\0")) {
    refuse(
      "This holds binary data, and is neither text nor an XLSX workbook.",
      "Save it as .xlsx or as CSV.",
    );
  }
  if (/^(?:\{|\[\s*[[{"\]])/.test(head)) return (await import("./json.ts")).readJson(text);
  if (/^<(?:\?xml|root\b|!DOCTYPE (?!html))/i.test(head)) {
    return (await import("../tools/fantasy-grounds.ts")).readFantasyGrounds(text);
  }
  if (head.startsWith("CAMPAIGNS:")) {
    refuse(
      "This file is from PCGen 2, which is too old to be read.",
      "Save it again from a newer one.",
    );
  }
  const lines = linesOf(text);
  if (/^(?:PCGVERSION:|STAT:\w+\|SCORE:)/im.test(head)) {
    checkSize("A PCGen file", text.length, INPUT_LIMITS.document);
    return (await import("../tools/pcgen.ts")).readPcgen(lines);
  }
  if (head.startsWith("!setattr ")) return (await import("../tools/roll20.ts")).readSetattr(lines);
  const table = (await import("./delimited.ts")).readDelimited(lines);
  // Labels may be parted by tabs or commas, and the scores under them by spaces.
  if (table && (table.entries.length > 0 || !/\d/.test(text))) return table;
  return (await import("./text.ts")).readText(lines);
}
