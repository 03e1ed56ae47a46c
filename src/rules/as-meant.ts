import type { core } from "zod/mini";
import { lookUpTrait } from "../core/ability.ts";
import { nameKey } from "../core/names.ts";

const NUMBER = /^(?:d|1d)?([+-]?\d+)%?$/i;
const YES = /^(?:yes|on|true)$/i;
const NO = /^(?:no|off|false)$/i;
const NO_VALUE = /^(?:none|unlimited|u|-|–|—)$/i;

/**
 * Data as its writer meant it, going by what the schema wants in each place: fields and choices
 * in any letter case, "d8" for 8, one name for a list of one. What fits nothing is left as it is.
 */
export function asMeant(schema: core.$ZodType, value: unknown): unknown {
  const { def } = (schema as core.$ZodTypes)._zod;
  const text = typeof value === "string" ? value.trim() : undefined;
  switch (def.type) {
    case "lazy":
      return asMeant((schema as core.$ZodLazy)._zod.innerType, value);
    case "optional":
      if (value === null && def.innerType._zod.def.type !== "nullable") return undefined;
      return asMeant(def.innerType, value);
    case "nullable":
      return value === null || NO_VALUE.test(text ?? "") ? null : asMeant(def.innerType, value);
    case "object":
      return isFields(value) ? fieldsAsMeant(def.shape, value) : value;
    case "record":
      return isFields(value) ? entriesAsMeant(def.valueType, value) : value;
    case "array":
      return itemsOf(def.element, value)?.map((item) => asMeant(def.element, item)) ?? value;
    case "enum":
      return choice(Object.keys(def.entries), text ?? "") ?? value;
    default:
      return scalarAsMeant(def.type, value) ?? value;
  }
}

function scalarAsMeant(type: string, value: unknown): unknown {
  if (typeof value === "number" && type === "string") return String(value);
  if (typeof value !== "string") return undefined;
  const text = value.trim();
  if (type === "boolean") return YES.test(text) || (NO.test(text) ? false : undefined);
  const digits = type === "number" ? NUMBER.exec(text.replace(/[–−]/, "-"))?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

function isFields(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function choice(names: readonly string[], typed: string): string | undefined {
  return names.find((name) => nameKey(name) === nameKey(typed) || name === lookUpTrait(typed));
}

function fieldsAsMeant(shape: core.$ZodShape, fields: object): object {
  const names = Object.keys(shape);
  const entries = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(fields)) {
    const name = choice(names, typed);
    // A second spelling of one field stays as it is, to be refused.
    const taken = name && name !== typed && (Object.hasOwn(fields, name) || entries.has(name));
    if (name && !taken) entries.set(name, asMeant(shape[name] as core.$ZodType, value));
    else entries.set(typed, value);
  }
  return Object.fromEntries([...entries].filter(([, value]) => value !== undefined));
}

function entriesAsMeant(entry: core.$ZodType, entries: object): object {
  return Object.fromEntries(
    Object.entries(entries).map(([key, value]) => [key, asMeant(entry, value)]),
  );
}

function itemsOf(element: core.$ZodType, value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value;
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const separator = element._zod.def.type === "number" ? /[\s,]+/ : /\s*,\s*/;
  return String(value).trim().split(separator);
}
