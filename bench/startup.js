import assert from "node:assert/strict";
import { BIN, node, timeInTurn, within } from "./measure.js";

export const title = "Start-up: the whole process, median of 31";

const LINE = "S 18/76 D 15 C 16 I 9 W 10 Ch 12";
/** Each with something that its answer must hold. */
const COMMANDS = [
  [["roll"], "STRENGTH"],
  [["sheet", LINE, "--class", "fighter 5"], "18/76"],
  [["check", LINE, "bend-bars"], "30%"],
];

export function* rows() {
  const jobs = COMMANDS.map(([args, expected]) => () => {
    assert.ok(node(BIN, ...args).includes(expected), `${args[0]} must print ${expected}`);
  });
  const [theirs, ...times] = timeInTurn(31, () => node("-e", "0"), ...jobs);
  for (const [index, ours] of times.entries()) {
    yield within({ work: COMMANDS[index][0][0], ours, theirs, baseline: "node -e 0", target: 1.7 });
  }
}
