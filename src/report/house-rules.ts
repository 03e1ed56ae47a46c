import type { HouseRules, Options } from "../core/house-rules.ts";
import { lookUp } from "../core/names.ts";
import { type Rules, tableOf } from "../core/rules.ts";
import { listed } from "../core/words.ts";
import { findTargets, type Target } from "../rules/targets.ts";
import { OPTION_WORDINGS } from "./options.ts";

type Cells = NonNullable<HouseRules["tables"]>[string];

/** What house rules change, a sentence each. `rules` has them applied. */
export function houseRuleLines(rules: Rules, house: HouseRules): string[] {
  const { methods = {}, allowedMethods = [], options = {}, tables = {} } = house;
  const titles = (ids: readonly string[]): string[] =>
    ids.map((id) => lookUp(rules.methods, id)?.name ?? id);
  return [
    ...named("New or changed methods", titles(Object.keys(methods))),
    ...named("Allowed", titles(allowedMethods)),
    ...named("The usual method", titles(house.defaultMethod ? [house.defaultMethod] : [])),
    ...Object.keys(options).map((key) => optionLine(rules, key as keyof Options)),
    ...Object.entries(tables).flatMap(([id, cells]) => cellLines(rules, id, cells)),
    ...named("New or changed races", Object.keys(house.races ?? {})),
    ...named("New or changed classes", Object.keys(house.classes ?? {})),
    ...named("Training costs", Object.keys(house.trainingCosts ?? {})),
  ];
}

function named(label: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${label}: ${listed(names)}.`] : [];
}

function optionLine<Key extends keyof Options>({ options }: Rules, key: Key): string {
  const { label, values } = OPTION_WORDINGS[key];
  return `${label}: ${values[options[key]]}.`;
}

function cellLines(rules: Rules, id: string, cells: Cells): string[] {
  const [{ table, index, owner }] = findTargets(rules, id) as [Target];
  const { title, columns } = tableOf(rules, table);
  const column = `${title}, "${columns[index]?.label}"${owner ? ` (${owner})` : ""}`;
  return named(
    column,
    Object.entries(cells).map(([row, cell]) => `${cell ?? "nothing"} at ${row}`),
  );
}
