import { strFromU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { refuse } from "../../core/problem.ts";
import { checkCells, checkRows, checkSize, INPUT_LIMITS } from "./limits.ts";

/** Real workbooks shrink some tenfold. */
const HIGHEST_RATIO = 100;
/** Small enough that one piece cannot swell past a few megabytes before it is counted. */
const PIECE = 1 << 13;
const PART = /\.xml(?:\.rels)?$/;
const ADDRESS = /<(?:\w+:)?(?:c|row)\s[^<]*?\br\s*=\s*["']([^"'<]*)["'][^<]*?(\/?)>/g;

/** A workbook's XML parts, measured and then packed again without compression. */
export function vettedWorkbook(bytes: Uint8Array): Uint8Array {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      total += PART.test(name) ? originalSize : 0;
      if (PART.test(name)) sizes.set(name, originalSize);
      return false;
    },
  });
  checkSize("An unpacked workbook", total, INPUT_LIMITS.unpackedWorkbook);
  if (total > Math.max(INPUT_LIMITS.document, bytes.length * HIGHEST_RATIO)) {
    refuse(
      `A large workbook may unpack to at most ${HIGHEST_RATIO} times its size.`,
      "Save it as CSV.",
    );
  }
  const parts = unpack(bytes, sizes);
  checkExtent(Object.values(parts));
  return zipSync(parts, { level: 0 });
}

/** The sizes that an archive states may be false, so each part is held to its own. */
function unpack(bytes: Uint8Array, sizes: Map<string, number>): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  const archive = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined || !sizes.delete(file.name)) return;
    const part = new Uint8Array(size);
    let filled = 0;
    parts[file.name] = part;
    file.ondata = (error, piece) => {
      if (error) throw error;
      if (filled + piece.length > size)
        refuse("The workbook unpacks to more than it says it holds.");
      part.set(piece, filled);
      filled += piece.length;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  }
  return parts;
}

/** One cell in a far corner would have every cell before it filled in. */
function checkExtent(parts: readonly Uint8Array[]): void {
  let cells = 0;
  for (const part of parts) {
    let [rows, filledRows, columns] = [0, 0, 0];
    for (const [, address = "", empty] of strFromU8(part).matchAll(ADDRESS)) {
      const [, letters = "", digits] =
        /^([A-Z]{0,3})(\d+)$/.exec(address) ?? refuse("A cell has no sound address.");
      rows = Math.max(rows, Number(digits));
      if (empty || !letters) continue;
      let column = 0;
      for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
      [filledRows, columns] = [rows, Math.max(columns, column)];
    }
    checkRows(rows);
    cells += rows + filledRows * columns;
    checkCells(cells);
  }
}
