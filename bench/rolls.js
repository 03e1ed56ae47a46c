import assert from "node:assert/strict";
import Roll from "roll";
import { faster, figure, library, timeInTurn } from "./measure.js";

export const title = "Rolling: time for one set, every die kept";

const SETS = 200_000;
/** The mean of 4d6 less its lowest die, and five standard errors of the mean of a run. */
const MEAN = 15_869 / 1296;
const TOLERANCE = (5 * 2.85) / Math.sqrt(6 * SETS);

export async function* rows() {
  const { createRules, findMethod, rollSet, seeded } = await library();
  const method = findMethod(createRules(), "V");
  const random = seeded("bench");
  const roller = new Roll();
  const parsed = roller.parse("4d6b3");
  const fair = (sum) => assert.ok(Math.abs(sum / SETS / 6 - MEAN) < TOLERANCE, "the mean score");

  const times = timeInTurn(
    7,
    () => {
      let sum = 0;
      for (let set = 0; set < SETS; set++) {
        for (const { total } of rollSet(method, random).rolls) sum += total;
      }
      fair(sum);
    },
    () => {
      let sum = 0;
      for (let set = 0; set < SETS; set++) {
        const rolls = [];
        while (rolls.length < 6) rolls.push(roller.roll(parsed));
        for (const { result } of rolls) sum += result;
      }
      fair(sum);
    },
  );
  const [ours, theirs] = times.map((ms) => (ms * 1000) / SETS);
  const peer = `npm roll ${figure(theirs, "µs")}`;
  yield faster({ work: "Method V sets", ours, theirs, peer, target: 2, unit: "µs" });
}
