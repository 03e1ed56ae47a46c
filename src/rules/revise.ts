import type { Campaign, HouseRules, MethodRule, Options } from "../core/house-rules.ts";
import { lookUp, nameKey } from "../core/names.ts";
import { InputError, refuse } from "../core/problem.ts";
import { type Rules, tableOf } from "../core/rules.ts";
import { formatSpan, tableFor } from "../core/table.ts";
import { quoted } from "../core/words.ts";
import { applyHouseRules } from "./apply.ts";
import { parseCell } from "./cells.ts";
import { createRules } from "./create.ts";
import { parseRow } from "./rows.ts";
import { HOUSE_RULES_SCHEMA } from "./schema.ts";
import { readShape } from "./shape.ts";
import { findTargets, type Target } from "./targets.ts";

// An editor's changes go to the last house rules of a campaign, and leave the rest as written.

const UNNAMED = "House rules";

/** The house rules that changes go to. */
export function ownRules({ houseRules }: Campaign): HouseRules {
  return houseRules?.at(-1) ?? { name: UNNAMED };
}

/** The campaign with these fields replaced. One that leaves no valid rules is refused. */
export function withFields(campaign: Campaign, fields: Partial<HouseRules>): Campaign {
  const merged = { ...ownRules(campaign), ...fields };
  const own = readShape(HOUSE_RULES_SCHEMA, filled({ ...merged, name: merged.name || UNNAMED }));
  const isBlank = own.name === UNNAMED && Object.keys(own).length === 1;
  const houseRules = [...(beneath(campaign).houseRules ?? []), ...(isBlank ? [] : [own])];
  return rulesOf({ books: campaign.books, houseRules }).campaign;
}

export function withOption(campaign: Campaign, key: keyof Options, value: string): Campaign {
  const usual = rulesOf(beneath(campaign)).options[key];
  const options = { ...ownRules(campaign).options, [key]: value === usual ? undefined : value };
  return withFields(campaign, { options: filled(options) });
}

/** Writes a cell, or a run of them, as a person types it. Undefined takes the change back. */
export function withCell(
  campaign: Campaign,
  id: string,
  row: string,
  written: string | undefined,
): Campaign {
  const rules = rulesOf(campaign);
  const [target] = findTargets(rules, id) as [Target];
  const { tables = {} } = ownRules(campaign);
  const column = Object.keys(tables).findLast((key) => nameKey(key) === nameKey(id)) ?? id;
  const whole = tableOf(rules, target.table);
  const span = parseRow(row, whole);
  const others = Object.entries(tables[column] ?? {}).filter(
    ([key]) => formatSpan(parseRow(key, whole)) !== formatSpan(span),
  );
  const withCells = (cells: typeof others): Campaign =>
    withFields(campaign, { tables: filled({ ...tables, [column]: Object.fromEntries(cells) }) });
  const cleared = withCells(others);
  if (written === undefined) return cleared;
  const shared = rulesOf(cleared).tables.get(target.table) ?? whole;
  const table = tableFor(shared, target.owner ?? "");
  const cell = parseCell(table, target.index, written);
  const around = table.rows.find(({ from, to }) => from <= span.from && span.to <= to);
  const isUsual = around && JSON.stringify(around.cells[target.index]) === JSON.stringify(cell);
  return isUsual ? cleared : withCells([...others, [row.trim(), cell]]);
}

/** How the campaign's own house rules have a method: the name that it is under, and its fields. */
export function ownMethod(campaign: Campaign, id: string): [string, MethodRule] | undefined {
  const { methods } = rulesOf(campaign);
  const written = Object.entries(ownRules(campaign).methods ?? {});
  return written.findLast(([key]) => lookUp(methods, key)?.id === id);
}

/** A new method, which is allowed from the start. */
export function withNewMethod(campaign: Campaign, name: string, rule: MethodRule): Campaign {
  const rules = rulesOf(campaign);
  if (!nameKey(name)) refuse("A method needs a name.");
  if (lookUp(rules.methods, name)) refuse(`There is a method ${quoted(name)} already.`);
  const { methods, allowedMethods = rules.allowedMethods?.ids } = ownRules(campaign);
  return withFields(campaign, {
    methods: { ...methods, [name]: rule },
    allowedMethods: allowedMethods && [...allowedMethods, name],
  });
}

/** Undefined takes the house's version away: a method of the books stays, and any other goes. */
export function withMethod(campaign: Campaign, id: string, rule: MethodRule | undefined): Campaign {
  const { methods, allowedMethods, defaultMethod } = ownRules(campaign);
  const [key = id] = ownMethod(campaign, id) ?? [];
  const isGone = !rule && !rulesOf(beneath(campaign)).methods.has(id);
  const known = rulesOf(campaign).methods;
  const stays = (name: string): boolean => !isGone || lookUp(known, name)?.id !== id;
  return withFields(campaign, {
    methods: filled({ ...methods, [key]: rule }),
    allowedMethods: allowedMethods?.filter(stays),
    defaultMethod: defaultMethod && stays(defaultMethod) ? defaultMethod : undefined,
  });
}

export function withMethodAllowed(campaign: Campaign, id: string, allowed: boolean): Campaign {
  const rules = rulesOf(campaign);
  const all = [...rules.methods.keys()];
  const before = rules.allowedMethods?.ids ?? all;
  const ids = all.filter((each) => (each === id ? allowed : before.includes(each)));
  if (ids.length === 0) refuse("At least one method must be allowed.");
  const isOpen = ids.length === all.length && !rulesOf(beneath(campaign)).allowedMethods;
  return withFields(campaign, {
    allowedMethods: isOpen ? undefined : ids,
    ...(!ids.includes(rules.defaultMethod) && { defaultMethod: undefined }),
  });
}

const printed = new Map<string, Rules>();

/** As `createRules`, but the books are combined once: one edit tries several house rules on them. */
function rulesOf({ books, houseRules = [] }: Campaign): Rules {
  const base = printed.get(books.join()) ?? createRules(books);
  printed.set(books.join(), base);
  if (houseRules.length === 0) return base;
  const { rules, faults } = applyHouseRules(base, houseRules);
  if (faults.flat().length > 0) throw new InputError(faults.flat());
  return rules;
}

function beneath({ books, houseRules = [] }: Campaign): Campaign {
  return { books, houseRules: houseRules.slice(0, -1) };
}

/** Without the fields that say nothing. */
function filled<T>(fields: Readonly<Record<string, T | undefined>>): Record<string, T> {
  const says = (entry: [string, T | undefined]): entry is [string, T] => {
    const value = entry[1];
    return typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);
  };
  return Object.fromEntries(Object.entries(fields).filter(says));
}
