import { eachAbility } from "../../src/core/ability.ts";
import { parseClasses } from "../../src/core/class-list.ts";

/** A character with 10 in every score not named: `hero({ str: 18 }, { class: "fighter 5" })`. */
export function hero(scores = {}, { class: classes, ...facts } = {}) {
  return {
    scores: eachAbility((ability) => (ability in scores ? scores[ability] : 10)),
    ...(classes && { classes: parseClasses(classes) }),
    ...facts,
  };
}
