import { CLASS_GROUPS } from "../core/character-class.ts";
import type { DailyCost, HouseRules } from "../core/house-rules.ts";
import { byId } from "../core/names.ts";
import { refuse } from "../core/problem.ts";
import type { TrainingRate } from "../core/training.ts";
import { described, withoutGrouping } from "../core/words.ts";
import { attempt, type Draft, known } from "./draft.ts";
import { bySpan } from "./rows.ts";

const EVERYONE = "all";
const COST = /^(\d+(?:\.\d+)?) ?(?:gp)? ?((?:per|a|x|\/) ?level)?$/;

/** Of several rates that fit the last holds, so the wider ones go first. */
export function applyTrainingCosts(
  draft: Draft,
  costs: NonNullable<HouseRules["trainingCosts"]>,
): void {
  const { rules, credit } = draft;
  const wide = byId([EVERYONE, ...CLASS_GROUPS].map((id) => ({ id })));
  const payers = new Map<string, { id: string }>([...rules.classes, ...wide]);
  const rates = Object.entries(costs).flatMap(([name, entry]) => {
    const path = ["trainingCosts", name];
    const who = known(draft, path, payers, name, "class or class group")?.id;
    const spans =
      typeof entry === "object"
        ? bySpan(draft, path, entry, { key: "level", rows: [] })
        : [{ span: { from: 0, to: Number.POSITIVE_INFINITY }, value: entry, path }];
    return spans.flatMap(({ span, value, path: at }): TrainingRate[] => {
      const cost = attempt(draft, at, () => parseCost(value));
      return who && cost ? [{ who, ...span, ...cost, source: credit }] : [];
    });
  });
  const rank = ({ who }: TrainingRate): number => (who === EVERYONE ? 0 : wide.has(who) ? 1 : 2);
  rules.trainingRates = [...rules.trainingRates, ...rates.sort((a, b) => rank(a) - rank(b))];
}

function parseCost(cost: DailyCost): Pick<TrainingRate, "gp" | "perLevel"> {
  const [, gp, perLevel] = COST.exec(withoutGrouping(String(cost)).trim().toLowerCase()) ?? [];
  if (gp !== undefined) return { gp: Number(gp), perLevel: perLevel !== undefined };
  return refuse(`${described(cost)} is not a daily cost.`, 'Write 200, or "50 per level".');
}
