import { expect, test } from "vitest";
import { withoutFlags } from "./wording.ts";

test.each([
  ["Give its hit points (set --hp).", "Give its hit points."],
  ["Read it as d20 (--rules d20), or mend it.", "Read it as d20, or mend it."],
  ["Point buy (25) allows 8--18.", "Point buy (25) allows 8--18."],
])("the page words %j without the command's options", (text, worded) => {
  expect(withoutFlags(text)).toBe(worded);
});
