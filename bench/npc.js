import assert from "node:assert/strict";
import { BIN, jsonLines, node, timeInTurn, within } from "./measure.js";

export const title = "NPCs: one in a billion or rarer, the whole process";

const COUNT = 5000;
const REQUESTS = [
  ["I", "paladin", { str: 17, dex: 17, con: 17, int: 13, wis: 17 }],
  ["V", "ranger", { str: 18, dex: 18, con: 18, wis: 18, int: 17, cha: 18 }],
];

export function* rows() {
  for (const [method, rare, min] of REQUESTS) {
    const minimums = Object.entries(min).flat().join(" ");
    const request = ["--method", method, "--class", rare, "--min", minimums];
    const [{ probability }] = jsonLines(node(BIN, "odds", ...request, "--json"));
    assert.ok(probability <= 1e-9, "the request is one in a billion or rarer");

    const printed = [];
    const job = (asked, index) => () => {
      printed[index] = node(BIN, "npc", ...asked, "--count", `${COUNT}`, "--json");
    };
    const [ours, theirs] = timeInTurn(
      5,
      ...[request, ["--method", method, "--class", "fighter"]].map(job),
    );
    expectAll(printed[0], rare, min);
    expectAll(printed[1], "fighter", {});
    yield within({
      work: `5,000 by Method ${method}`,
      ours,
      theirs,
      baseline: "fighters",
      target: 2,
    });
  }
}

function expectAll(text, wanted, min) {
  const meeting = jsonLines(text).filter(
    ({ qualifies, scores }) =>
      qualifies.includes(wanted) && Object.keys(min).every((id) => scores[id] >= min[id]),
  );
  assert.equal(meeting.length, COUNT);
}
