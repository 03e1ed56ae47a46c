import { expect, test } from "vitest";
import { csvLines } from "./csv.ts";

test("nested objects get columns, and later rows follow the first one's header", () => {
  const rows = [
    { a: { b: 1, c: null }, d: true },
    { d: false, a: null, e: 1 },
  ];
  expect([...csvLines(rows)]).toEqual(["a.b,a.c,d", "1,,true", ",,false"]);
});

test.each([
  [-2, "-2"],
  ["=1+1", "'=1+1"],
  ["'=x", "''=x"],
  ["+2", "'+2"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["\t=1", "\\u0009=1"],
  ["\u001b[2J", "\\u001b[2J"],
  ["4/5", "'4/5"],
  ["9-12", "'9-12"],
  ["May 4", "'May 4"],
  ["007", "'007"],
  ["35/26244", "35/26244"],
  ["'Twas", "'Twas"],
  ['a,"b"', '"a,""b"""'],
  ["a;=1", '"a;=1"'],
  [[2, 1], "[2 1]"],
  [["fear", "sleep"], '"fear; sleep"'],
  [[[1, 2], [3]], '"[[1,2],[3]]"'],
  [[], ""],
])("%j is written %s", (value, cell) => expect([...csvLines([{ value }])][1]).toBe(cell));
