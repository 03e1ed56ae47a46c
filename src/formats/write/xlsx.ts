import writeWorkbook, { type Cell } from "write-excel-file/universal";
import { isAbility } from "../../core/ability.ts";
import { fieldOf } from "../../core/fields.ts";
import { refuse } from "../../core/problem.ts";
import type { Rules } from "../../core/rules.ts";
import type { Unit, Value } from "../../core/values.ts";
import { capitalized, grouped } from "../../core/words.ts";
import { escapeText } from "../escape.ts";
import { checkCells } from "../read/limits.ts";
import type { Written } from "./played.ts";
import { sheetRows } from "./rows.ts";

const FORMATS: Readonly<Partial<Record<Unit, string>>> = {
  signed: "+0;-0;0",
  percent: "0\\%",
  signedPercent: "+0\\%;-0\\%;0\\%",
  pounds: '#,##0" lb"',
};
const LONGEST_CELL = 32_767;
const NARROWEST = 6;
const WIDEST = 40;
const HEADING = { fontWeight: "bold", textColor: "#FFFFFF", backgroundColor: "#3B2F4A" } as const;

/** The rows on one sheet, with their signs and units, and what each column means on a second. */
export async function formatWorkbook(
  characters: readonly Written[],
  shown: Iterable<Written>,
): Promise<Uint8Array> {
  const allRules = [...new Set(characters.map(({ rules }) => rules))];
  const data: Cell[][] = [];
  let columns: { id: string; width: number; format: string | undefined }[] = [];
  for (const row of sheetRows(characters, shown)) {
    if (data.length === 0) {
      columns = Object.keys(row).map((id) => ({
        id,
        width: id.length,
        format: FORMATS[fieldIn(allRules, id)?.unit ?? "text"],
      }));
      checkCells((characters.length + 1) * (columns.length + 1));
      data.push(columns.map(({ id }) => ({ value: id, ...HEADING })));
    }
    data.push(
      columns.map((column) => {
        const value = cellValue(row[column.id]);
        if (typeof value === "string") column.width = Math.max(column.width, value.length);
        return column.format && typeof value === "number"
          ? { value, format: column.format }
          : value;
      }),
    );
  }
  const key = columns.flatMap(({ id }) => {
    const field = fieldIn(allRules, id);
    return field && !isAbility(id)
      ? [[id, escapeText(capitalized(field.section)), escapeText(field.label)]]
      : [];
  });
  const blob = await writeWorkbook([
    {
      sheet: "Characters",
      data,
      columns: columns.map(({ width }) => ({
        width: Math.min(WIDEST, Math.max(NARROWEST, width + 2)),
      })),
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    },
    {
      sheet: "Key",
      data: [["column", "section", "meaning"].map((value) => ({ value, ...HEADING })), ...key],
      columns: [{ width: 30 }, { width: 20 }, { width: WIDEST }],
      stickyRowsCount: 1,
    },
  ]).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

function fieldIn(allRules: readonly Rules[], id: string): ReturnType<typeof fieldOf> {
  return allRules.map((rules) => fieldOf(rules, id)).find(Boolean);
}

function cellValue(value: Value | undefined): string | number | null {
  if (value === undefined || value === null || typeof value === "number") return value ?? null;
  const text = escapeText(
    typeof value === "string" ? value : value.join(typeof value[0] === "number" ? " " : ", "),
  );
  if (text.length > LONGEST_CELL) {
    refuse(
      `A cell of a workbook holds at most ${grouped(LONGEST_CELL)} characters.`,
      "Write CSV instead.",
    );
  }
  // The library mistakes "constructor" and its like for text it has seen. Readers drop the space.
  return text in {} ? `${text} ` : text || null;
}
