import { type Ability, parentOf, type Trait } from "../../core/ability.ts";
import { AGE_STAGES, ageStage, scoredStage } from "../../core/aging.ts";
import { adjustment, rule, ruling } from "../../core/reason.ts";
import { tableOf } from "../../core/rules.ts";
import { EXCEPTIONAL_SCORE, formatStat } from "../../core/stat.ts";
import { cellReasons, rowAt } from "../../core/table.ts";
import type { Worksheet } from "../../core/worksheet.ts";
import { HIGHEST_SCORE, PHB } from "./source.ts";
import type { Scored } from "./strength-steps.ts";
import { AGING_ABILITIES } from "./tables/other.ts";

function columnOf(ability: Ability): number {
  return (AGING_ABILITIES as readonly Ability[]).indexOf(ability);
}

function changeAt(work: Worksheet, stage: number, ability: Ability): number {
  return (
    (rowAt(tableOf(work.rules, "aging"), stage)?.cells[columnOf(ability)] as number | null) ?? 0
  );
}

/** What aging had already done to an ability when its score was typed. */
export function agingInScore(work: Worksheet, ability: Ability): number {
  let total = 0;
  for (let stage = scoredStage(work.race?.ages, work.character); stage > 0; stage--) {
    total += changeAt(work, stage, ability);
  }
  return total;
}

/** A stat after each stage of life that it does not yet reflect. */
export function aged(work: Worksheet, trait: Trait, young: Scored): Scored {
  const ages = work.race?.ages;
  const reached = ageStage(ages, work.character.age);
  let stat = young;
  for (let stage = scoredStage(ages, work.character) + 1; stage <= reached; stage++) {
    const exceptional = stat.score === EXCEPTIONAL_SCORE && stat.percentile !== undefined;
    stat = (exceptional ? agedExceptional : agedPlain)(work, trait, stat, stage);
  }
  return stat;
}

function agedPlain(work: Worksheet, trait: Trait, stat: Scored, stage: number): Scored {
  const ability = parentOf(trait);
  const change = changeAt(work, stage, ability);
  if (change === 0) return stat;
  const score = Math.min(HIGHEST_SCORE, Math.max(1, stat.score + change));
  if (work.explain) {
    const [cell] = cellReasons(tableOf(work.rules, "aging"), stage, columnOf(ability));
    work.explain(trait, adjustment(AGE_STAGES[stage - 1] as string, change, cell?.source));
    if (score !== stat.score + change)
      work.explain(trait, ruling("Aging keeps a score within 1 to 25."));
  }
  return { score, percentile: stat.percentile };
}

function agedExceptional(work: Worksheet, trait: Trait, stat: Scored, stage: number): Scored {
  const source = `${PHB}, Table 12`;
  if (stage > 1) {
    work.explain?.(
      trait,
      rule(`${AGE_STAGES[stage - 1]}: exceptional Strength falls to 17.`, source),
    );
    return { score: EXCEPTIONAL_SCORE - 1 };
  }
  const halved = {
    score: stat.score,
    percentile: Math.max(1, Math.floor((stat.percentile ?? 0) / 2)),
  };
  work.explain?.(
    trait,
    rule(
      `Middle age halves the percentile: ${formatStat(halved, work.rules.percentileStyle)}.`,
      source,
    ),
    ruling("The half is rounded down, but never below 01."),
  );
  return halved;
}
