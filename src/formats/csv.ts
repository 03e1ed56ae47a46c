import Papa from "papaparse";

/** A header taken from the first row, then a line for each row. */
export function* csvLines(rows: Iterable<object>): Generator<string> {
  let header: string[] | undefined;
  for (const row of rows) {
    if (!header) {
      header = Object.keys(row);
      yield Papa.unparse([header], { escapeFormulae: true });
    }
    const cells = header.map((column) => (row as Record<string, unknown>)[column]);
    yield Papa.unparse([cells], { escapeFormulae: true });
  }
}
