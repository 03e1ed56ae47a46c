import { ruling } from "../../core/reason.ts";
import { type PrintedRow, printedRows, remark, type Table } from "../../core/table.ts";
import { capitalized } from "../../core/words.ts";
import { DOMAINS } from "./source.ts";

export const DREADS = ["fear", "horror", "madness"] as const;

function dreadOf(group: string, rows: readonly PrintedRow[]): Table {
  const remarks = [remark("21+", ruling("The table ends at 20th level; its last row is kept."))];
  return {
    id: `${group}-dread`,
    title: `${capitalized(group)} fear, horror and madness checks`,
    source: DOMAINS,
    key: "level",
    columns: DREADS.map((dread) => ({
      id: `${group}.save.${dread}`,
      label: capitalized(dread),
      unit: "target",
      remarks,
    })),
    rows: printedRows(rows),
  };
}

// biome-ignore format: as printed
export const dreadTables = (): Table[] => [
  dreadOf("warrior", [
    [0,       13, 19, 19],
    ["1-2",   12, 18, 18],
    ["3-4",   11, 17, 17],
    ["5-6",   10, 16, 16],
    ["7-8",    9, 15, 15],
    ["9-10",   7, 14, 14],
    ["11-12",  6, 13, 13],
    ["13-14",  4, 12, 12],
    ["15-16",  2, 10, 11],
    ["17-18",  2,  8, 10],
    ["19+",    2,  6,  8],
  ]),
  dreadOf("priest", [
    [0,       14, 16, 19],
    ["1-2",   13, 15, 18],
    ["3-4",   12, 14, 17],
    ["5-6",   11, 13, 16],
    ["7-8",   10, 12, 15],
    ["9-10",   9, 11, 14],
    ["11-12",  7, 10, 13],
    ["13-14",  5,  9, 12],
    ["15-16",  3,  7, 11],
    ["17-18",  2,  5, 10],
    ["19+",    2,  3,  8],
  ]),
  dreadOf("rogue", [
    [0,       16, 16, 19],
    ["1-2",   15, 15, 18],
    ["3-4",   14, 14, 17],
    ["5-6",   13, 13, 16],
    ["7-8",   12, 12, 15],
    ["9-10",  11, 11, 14],
    ["11-12",  9, 10, 13],
    ["13-14",  7,  9, 12],
    ["15-16",  5,  7, 11],
    ["17-18",  3,  5, 10],
    ["19+",    2,  3,  8],
  ]),
  dreadOf("wizard", [
    [0,       17, 15, 19],
    ["1-2",   16, 14, 18],
    ["3-4",   15, 13, 17],
    ["5-6",   14, 12, 16],
    ["7-8",   13, 11, 15],
    ["9-10",  12, 10, 14],
    ["11-12", 10,  9, 13],
    ["13-14",  8,  8, 12],
    ["15-16",  6,  6, 11],
    ["17-18",  4,  4, 10],
    ["19+",    2,  2,  8],
  ]),
];
