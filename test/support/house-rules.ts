import { formatProblem } from "../../src/core/problem.ts";
import { createRules } from "../../src/rules/create.ts";
import { parseHouseRules } from "../../src/rules/files.ts";

/** The rules of a house-rules file called ours.yaml. */
export function houseRules(text) {
  return createRules(parseHouseRules(text, "ours.yaml"));
}

/** The messages for a file that must be refused. */
export function mistakes(text) {
  try {
    houseRules(text);
  } catch (error) {
    if (error.problems) return error.problems.map(formatProblem);
    throw error;
  }
  throw new Error("The file was accepted.");
}
