import { readFileSync } from "node:fs";

/** The rows of a table as its book prints them, kept apart from the product's own data. */
export function printedTable(name) {
  const text = readFileSync(new URL(`../fixtures/tables/${name}.tsv`, import.meta.url), "utf8");
  const [head, ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((cells) =>
    Object.fromEntries(head.map((column, index) => [column, cells[index]])),
  );
}

/** Each whole number that "7", "4-5" or "19+" covers; an open end is tried for three more. */
export function covered(key) {
  const [from, to = key.endsWith("+") ? from + 3 : from] = key.match(/\d+/g).map(Number);
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** Each score that a row covers, as `[score, percentile]`. */
export function coveredScores(key) {
  if (!key.startsWith("18/")) return covered(key).map((score) => [score, undefined]);
  return covered(key.slice(3).replace("00", "100")).map((percentile) => [18, percentile]);
}

/** A printed cell's first figure. */
export function figure(cell) {
  if (["Normal", "None"].includes(cell)) return 0;
  if (["--", "Nil", "N/A"].includes(cell)) return null;
  return cell === "All" ? "all" : Number.parseInt(cell.replace(",", ""), 10);
}
