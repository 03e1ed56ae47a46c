import { type Figure, figureAt, matchAt, skip } from "./score.ts";

/** Scores one after another, with no labels between them. */
export interface ScoreRow {
  readonly figures: readonly Figure[];
  readonly start: number;
  readonly end: number;
}

const BETWEEN = /(?:-(?=\d)|[\s,;|/*†‡]*)/y;
const JOINED_ON = /[A-Za-zÀ-ɏ%]|\.\d/y;
const ROW_START = /(?<![a-zÀ-ɏ\d+#]|\d\.|(?:level|lvl|hp|ac|age):? )\d|^\s*[-‐-―ø∅]|^\s*none/gi;
const SLASHED = /(?<![\d/])\d{1,3}(?: ?\/ ?\d{1,3}){5,6}(?![\d/])/g;

/** In 15/14/13/12/10/8 a slash parts two scores; in 18/76/14/13/12/10/8 the first does not. */
export function partSlashedScores(text: string): string {
  return text.replace(SLASHED, (row) => {
    const numbers = row.split("/").map((number) => number.trim());
    const [first, second = "", ...rest] = numbers;
    const exceptional =
      numbers.length === 7 && first === "18" && !/^(?:[1-9]|1\d|2[0-5])$/.test(second);
    return (exceptional ? [`${first}/${second}`, ...rest] : numbers).join(" ").padEnd(row.length);
  });
}

/** As many scores as follow one another. Once there are `wanted`, the row ends with its line. */
export function scoreRowAt(text: string, start: number, wanted: number): ScoreRow {
  const figures: Figure[] = [];
  let end = start;
  for (let index = start; ; index = skip(BETWEEN, text, end)) {
    const figure = figureAt(text, index);
    if (!figure || matchAt(JOINED_ON, text, figure.end)) break;
    const gap = text.slice(end, index);
    const first = figures[0];
    const across = first !== undefined && !text.slice(first.end, first.end + 3).includes("\n");
    if (figures.length === wanted && across && gap.includes("\n")) break;
    figures.push(figure);
    end = figure.end;
  }
  // In "15 - 14 - 13" the dashes are punctuation.
  const dashed =
    figures.length === 2 * wanted - 1 &&
    figures.every(({ digits }, index) => (digits === null) === (index % 2 === 1));
  return {
    figures: dashed ? figures.filter(({ digits }) => digits !== null) : figures,
    start,
    end,
  };
}

/** Every row of unlabelled scores in a text. */
export function bareRows(text: string, wanted: number): ScoreRow[] {
  const rows: ScoreRow[] = [];
  for (let from = 0, match = matchAt(ROW_START, text, 0); match; ) {
    const start = skip(/\s*/y, text, match.index);
    const row = scoreRowAt(text, start, wanted);
    // A dash before a full row is a bullet.
    const bulleted = row.figures.length > wanted && row.figures[0]?.digits === null;
    if (!bulleted) rows.push(row);
    from = Math.max(bulleted ? 0 : row.end, skip(/\d+|./y, text, start), from + 1);
    match = matchAt(ROW_START, text, from);
  }
  return rows;
}
