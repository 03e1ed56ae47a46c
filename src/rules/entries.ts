import { distance } from "fastest-levenshtein";
import type { SomeScores } from "../core/ability.ts";
import type { RaceRule, ScoreChanges } from "../core/house-rules.ts";
import { lookUp, type Named, nameKey } from "../core/names.ts";
import type { Path } from "../core/problem.ts";
import { quoted } from "../core/words.ts";
import { complain, type Draft, given, known } from "./draft.ts";

interface Identity extends Named {
  readonly name: string;
}

/** Where a method, race or class of a house-rules file starts from. */
interface Start<T> {
  readonly identity: Identity;
  /** The item that it changes. */
  readonly old: T | undefined;
  /** The item that it is `like`, or else `old`. */
  readonly base: T | undefined;
}

/** A known name changes that item, and any other adds one. */
export function startOf<T extends Identity>(
  draft: Draft,
  path: readonly [section: string, key: string],
  items: ReadonlyMap<string, T>,
  rule: Pick<RaceRule, "name" | "like" | "aliases">,
  kind: string,
): Start<T> {
  const key = path[1].trim();
  const old = lookUp(items, key);
  const like =
    rule.like === undefined ? undefined : known(draft, [...path, "like"], items, rule.like, kind);
  const id = old?.id ?? key.toLowerCase().replace(/[\s_.]+/g, "-");
  if (!nameKey(key)) complain(draft, path, `A ${kind} needs a name.`);
  const names = [...(rule.aliases ?? []), ...(rule.name === undefined ? [] : [rule.name])];
  for (const name of names) {
    const owner = lookUp(items, name);
    if (owner && owner !== old) {
      const field = name === rule.name ? "name" : "aliases";
      complain(draft, [...path, field], `${quoted(name)} already names the ${kind} "${owner.id}".`);
    }
  }
  const aliases = [...(old?.aliases ?? []), ...names];
  return { identity: { id, name: rule.name ?? old?.name ?? key, aliases }, old, base: like ?? old };
}

/** The item that a name is one slip of the keyboard away from. */
export function misspelt<T extends Named>(
  items: ReadonlyMap<string, T>,
  name: string,
): T | undefined {
  const typed = nameKey(name);
  const letters = (key: string): string => [...key].sort().join("");
  const isNear = (key: string): boolean =>
    distance(typed, key) <= 1 || letters(typed) === letters(key);
  return [...items.values()].find(({ id, aliases = [] }) =>
    [id, ...aliases].map(nameKey).some(isNear),
  );
}

export function mergedScores(scores: SomeScores | undefined, changes: ScoreChanges): SomeScores {
  const merged = Object.entries({ ...scores, ...given(changes) });
  return Object.fromEntries(merged.filter(([, score]) => score !== null));
}

/** Refuses the fields that belong to another game: those that nothing in the books has. */
export function checkFields<T extends object>(
  draft: Draft,
  path: Path,
  rule: object,
  printed: Iterable<T>,
  fields: readonly (keyof T & string)[],
): void {
  const items = [...printed];
  const isUsed = (value: unknown): boolean =>
    value !== undefined && !(Array.isArray(value) && value.length === 0);
  for (const field of fields) {
    if (field in given(rule) && !items.some((item) => isUsed(item[field]))) {
      const message = `"${field}" means nothing under ${draft.books.name}.`;
      complain(draft, [...path, field], message, "Take it out, or extend the game that has it.");
    }
  }
}
