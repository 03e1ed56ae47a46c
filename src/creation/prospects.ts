import type { Miss } from "../core/requirements.ts";
import type { Rules } from "../core/rules.ts";
import { arrange } from "./arrange.ts";
import { scoresSoFar } from "./choice.ts";
import { eligibility } from "./eligibility.ts";
import { draftCharacter, type Request } from "./request.ts";
import type { ScoreSet } from "./set.ts";

/** What a set still misses of a race, and of one class or multi-class, once arranged to suit them. */
export function missesAtBest(rules: Rules, set: ScoreSet, request: Request): Miss[] {
  const scores = scoresSoFar(set, arrange(rules, set, request));
  const { race, races, classes, multiClasses } = eligibility(
    rules,
    draftCharacter(request, scores),
  );
  const wanted = request.classes?.map(({ name }) => name).join("/");
  return [
    ...races.filter(({ id }) => id === race),
    ...[...classes, ...multiClasses].filter(({ id }) => id === wanted),
  ].flatMap(({ misses }) => misses);
}
