import { LIMITS } from "../../core/character.ts";
import type { CharacterClass, ClassGroup } from "../../core/character-class.ts";
import { find } from "../../core/names.ts";
import { refuse } from "../../core/problem.ts";
import { type Reason, rule, ruling } from "../../core/reason.ts";
import { type Rules, tableOf } from "../../core/rules.ts";
import { cellReasons, rowAt } from "../../core/table.ts";
import {
  ALIGNMENT_RATINGS,
  PLAY_RATINGS,
  type Training,
  type TrainingRequest,
} from "../../core/training.ts";
import { capitalized, counted, grouped, listed, ordinal, signed } from "../../core/words.ts";
import { groupOf } from "../adnd2e/groups.ts";
import { HIGHEST_SCORE } from "../adnd2e/source.ts";
import { ARTICLE } from "./source.ts";
import { byPercentage, daysColumn } from "./training-tables.ts";

const BASE_DAYS: Readonly<Record<ClassGroup, number>> = {
  warrior: 7,
  priest: 8,
  rogue: 9,
  wizard: 10,
};
const PLAY = { excellent: 0, good: 0.5, fair: 1, poor: 2 };
const ALIGNMENT = { excellent: 0, good: 0.5, poor: 1 };

interface Step<T = number> {
  readonly result: T;
  readonly reasons: readonly Reason[];
}

export function train(rules: Rules, request: TrainingRequest): Training {
  checkRequest(request);
  const trained = find(rules.classes, request.class, "class");
  const rated = ratedDays(trained, request);
  const days = daysFor(rules, rated.result, request.int);
  const rate = dailyRate(rules, trained, request);
  const cost = rate.result === null ? null : Math.round(rate.result * days.result * 100) / 100;
  const total =
    cost === null ? [] : [rule(`${counted(days.result, "day")} at that rate: ${grouped(cost)} gp`)];
  const steps = [...rated.reasons, ...days.reasons, ...rate.reasons, ...total];
  return { days: days.result, cost, dailyCost: rate.result, steps };
}

function checkRequest({ level, int, play, alignment, dailyCost = 0 }: TrainingRequest): void {
  const within = (value: number, highest: number): boolean =>
    Number.isInteger(value) && value >= 1 && value <= highest;
  if (!within(level, LIMITS.level))
    refuse(`The level trained for must be from 1 to ${LIMITS.level}, not ${level}.`);
  if (!within(int, HIGHEST_SCORE))
    refuse(`Training needs an Intelligence from 1 to ${HIGHEST_SCORE}, not ${int}.`);
  if (!PLAY_RATINGS.includes(play)) refuse(`Play is rated ${listed(PLAY_RATINGS, "or")}.`);
  if (!ALIGNMENT_RATINGS.includes(alignment))
    refuse(`Alignment is rated ${listed(ALIGNMENT_RATINGS, "or")}.`);
  if (!(Number.isFinite(dailyCost) && dailyCost >= 0)) refuse("A daily cost cannot be negative.");
}

function ratedDays(trained: CharacterClass, { level, play, alignment }: TrainingRequest): Step {
  const constant = BASE_DAYS[groupOf(trained)];
  const lapse = ALIGNMENT[alignment] * (trained.strictAlignment ? 2 : 1);
  const multiplier = 1 + PLAY[play] + lapse;
  const exact = (constant + level) * multiplier;
  const result = Math.round(exact);
  const reasons = [
    rule(
      `${capitalized(groupOf(trained))} training for ${ordinal(level)} level: ${constant} + ${level} = ${constant + level} days`,
      ARTICLE,
    ),
    rule(
      `${capitalized(play)} play (${PLAY[play]}) and ${alignment} alignment (${lapse}), plus 1: x${multiplier} = ${exact} days`,
      ARTICLE,
    ),
  ];
  if (trained.strictAlignment && lapse > 0)
    reasons.push(ruling(`Any lapse of alignment counts double for the ${trained.name}.`));
  if (result !== exact) reasons.push(ruling(`A half day is rounded up: ${result} days.`));
  return { result, reasons };
}

function daysFor(rules: Rules, base: number, int: number): Step {
  const percentages = tableOf(rules, "training");
  const percentage = (rowAt(percentages, int)?.cells[0] ?? 0) as number;
  const worked = Math.max(1, byPercentage(base, percentage));
  const [cell, ...remarks] = cellReasons(percentages, int);
  const exact = (base * (100 + percentage)) / 100;
  const text = `Intelligence ${int}, ${signed(percentage)}%: ${exact === worked ? "" : `${exact}, rounded to `}${counted(worked, "day")}`;
  const reasons = [{ ...(cell as Reason), text }, ...remarks];
  const lookUpTable = tableOf(rules, "training-days");
  const column = daysColumn(int);
  const row = rowAt(lookUpTable, base);
  const printed = row?.cells[column];
  if (typeof printed !== "number" || printed === worked) return { result: worked, reasons };
  const credit = row?.credits?.[lookUpTable.columns[column]?.id ?? ""];
  if (credit || rules.options.trainingDays === "printed") {
    const source = credit ?? rules.optionCredits.trainingDays;
    return {
      result: printed,
      reasons: [...reasons, rule(`The table's figure is used instead: ${printed} days`, source)],
    };
  }
  return {
    result: worked,
    reasons: [
      ...reasons,
      ruling(`The article's table prints ${printed} here; the percentage is the rule.`),
    ],
  };
}

function dailyRate(
  rules: Rules,
  trained: CharacterClass,
  { level, dailyCost }: TrainingRequest,
): Step<number | null> {
  if (dailyCost !== undefined)
    return { result: dailyCost, reasons: [rule(`${grouped(dailyCost)} gp a day, as given`)] };
  const rate = rules.trainingRates.findLast(
    ({ who, from, to }) =>
      [trained.id, trained.group, "all"].includes(who) && from <= level && level <= to,
  );
  if (!rate) {
    const text =
      "The article's table of daily costs is lost. Give a daily cost, or set one in house rules.";
    return { result: null, reasons: [ruling(text)] };
  }
  const gp = rate.perLevel ? rate.gp * level : rate.gp;
  return { result: gp, reasons: [rule(`${grouped(gp)} gp a day`, rate.source)] };
}
