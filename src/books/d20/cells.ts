import { type Reason, rule } from "../../core/reason.ts";
import { cellReasons, rowAt, type Table } from "../../core/table.ts";
import type { Value } from "../../core/values.ts";
import { SRD } from "./sources.ts";

/** A cell, if the table has one. Past the printed rows only house rules fill any. */
export function cellAt<T extends Value>(table: Table, key: number, column = 0): T | undefined {
  return (rowAt(table, key)?.cells[column] ?? undefined) as T | undefined;
}

/** Where a cell came from, or else the formula that carries the table on. */
export function cellOrFormula(
  table: Table,
  key: number,
  column: number,
  formula: string,
): Reason[] {
  return cellAt(table, key, column) === undefined
    ? [rule(`Outside the table of ${table.title}: ${formula}`, SRD)]
    : cellReasons(table, key, column);
}
