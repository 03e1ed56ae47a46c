import { expect, test } from "vitest";
import { formatClasses, parseClasses } from "./class-list.ts";

test.each([
  ["fighter", "fighter 1"],
  ["Fighter4 / Thief 5", "Fighter 4/Thief 5"],
  ["fighter/thief 4/5", "fighter 4/thief 5"],
  ["fighter/thief 4", "fighter 4/thief 4"],
  ["fighter 4/thief", "fighter 4/thief 1"],
  ["psion 3, psychic warrior 2", "psion 3/psychic warrior 2"],
  ["5th-level magic-user", "magic-user 5"],
  ["cleric (level 7)", "cleric 7"],
  ["fighter 5 THEN thief 6", "fighter 5 then thief 6"],
])("%s reads as %s", (typed, written) => {
  expect(formatClasses(parseClasses(typed))).toBe(written);
});

test.each([
  ["", "is not a class"],
  ["fighter -2", "is not a class"],
  ["fighter 2.5", "is not a class"],
  ["fighter/Fighter", "named twice"],
  ["fighter/thief 4/5/6", "2 classes but 3 levels"],
])("%j is refused", (typed, cause) => {
  expect(() => parseClasses(typed)).toThrow(cause);
});
